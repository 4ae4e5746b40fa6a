// A game: roll the ball to as many gems as you can in time. Change it and save while you play.
import {
  action,
  Burst,
  Camera,
  Collider,
  clamp,
  definePlugin,
  formatTime,
  HighScore,
  Hit,
  Look,
  Pickup,
  Player,
  Position,
  resource,
  Sound,
  TICKS_PER_SECOND,
  Velocity,
  type World,
} from 'babylon-arcade';

/** From the middle of the floor to its edge. */
const REACH = 8;
const PUSH = 0.015;
const GRIP = 0.94;

const left = action('left', { label: 'Left', like: 'left' });
const right = action('right', { label: 'Right', like: 'right' });
const up = action('up', { label: 'Up', like: 'up' });
const down = action('down', { label: 'Down', like: 'down' });

// Keep all that changes in components and resources, never in a variable: only those survive a rewind or a reload.
const Round = resource('my-plugin.Round', { gems: 0, ticksLeft: 30 * TICKS_PER_SECOND });

function spawnGem(world: World) {
  const anywhere = () => (world.random() * 2 - 1) * (REACH - 1);
  const place = Position({ x: anywhere(), y: 0.6, z: anywhere() });
  world.spawn(Pickup(), place, Collider({ layer: 'gem', hits: '' }), Look({ name: 'my-plugin.gem' }));
}

function setup(world: World) {
  world.spawn(Camera({ targetZ: 1, minAspect: 1.4 }), Position({ y: 13, z: 12 }));
  world.spawn(Position({ y: -0.25 }), Look({ name: 'my-plugin.floor' }));
  world.spawn(Player(), Position({ y: 0.5 }), Velocity(), Collider({ hits: 'gem' }), Look({ name: 'my-plugin.ball' }));
  for (let gem = 0; gem < 5; gem++) spawnGem(world);
}

function steer(world: World) {
  const position = world.columns(Position);
  const velocity = world.columns(Velocity);
  for (const ball of world.query(Player, Position, Velocity)) {
    const x = velocity.x[ball] * GRIP + (world.input(right) - world.input(left)) * PUSH;
    const z = velocity.z[ball] * GRIP + (world.input(down) - world.input(up)) * PUSH;
    velocity.x[ball] = clamp(x, -REACH - position.x[ball], REACH - position.x[ball]);
    velocity.z[ball] = clamp(z, -REACH - position.z[ball], REACH - position.z[ball]);
  }
}

function collect(world: World) {
  const round = world.resource(Round);
  for (const { other } of world.events(Hit)) {
    if (round.ticksLeft === 0 || !world.has(other, Pickup)) continue;
    round.gems++;
    world.emit(Burst(world.get(other, Position)));
    world.emit(Sound({ name: 'my-plugin.chime' }));
    world.destroy(other);
    spawnGem(world);
  }
}

function countDown(world: World) {
  const round = world.resource(Round);
  if (round.ticksLeft === 0) return;
  round.ticksLeft--;
  if (round.ticksLeft === 0) world.emit(HighScore({ value: round.gems }));
}

export default definePlugin({
  name: 'my-plugin',
  looks: {
    'my-plugin.floor': { shape: 'box', size: [2 * REACH + 1, 0.5, 2 * REACH + 1], color: 0x35508a },
    'my-plugin.ball': { shape: 'sphere', color: 0xff6b6b },
    'my-plugin.gem': { shape: 'gem', color: 0xffc857, glow: 0.5 },
  },
  sounds: {
    'my-plugin.chime': { tones: [{ wave: 'triangle', pitch: 880, slideTo: 1320, seconds: 0.15 }] },
  },
  scenes: [
    {
      name: 'my-plugin',
      description: 'Collect as many gems as you can in time.',
      sky: { top: 0x0b1026, horizon: 0x1d2b53 },
      actions: [left, right, up, down],
      setup,
      systems: [
        { name: 'steer', phase: 'control', run: steer },
        { name: 'collect', phase: 'rules', run: collect },
        { name: 'count-down', phase: 'rules', run: countDown },
      ],
      hud: (world) => [
        { label: 'Gems', value: world.resource(Round).gems },
        { place: 'top', label: 'Time', value: formatTime(world.resource(Round).ticksLeft) },
      ],
      status: (world) => ({ finished: world.resource(Round).ticksLeft === 0, gems: world.resource(Round).gems }),
      results: (world) => ({ title: 'Time is up', rows: [{ label: 'Gems', value: world.resource(Round).gems }] }),
    },
  ],
});
