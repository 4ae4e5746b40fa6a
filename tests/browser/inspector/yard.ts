// A stranger's plugin, with no code for the inspector but its lines. Seen from straight above, 20 units high.
import {
  action,
  Camera,
  Collider,
  component,
  definePlugin,
  entityRef,
  Heading,
  HighScore,
  Lifetime,
  Look,
  option,
  Player,
  Position,
  resource,
  Velocity,
} from 'babylon-arcade';

const Ball = component('yard.Ball', { mood: 'calm', friend: entityRef });
const Crate = component('yard.Crate');
const Spark = component('yard.Spark');
const Gravel = component('yard.Gravel');
const Weather = resource('yard.Weather', { wind: 0, isOver: false, puddles: new Uint8Array(20) });
const roll = action('roll', { keys: ['KeyD'] });
const gravel = option('gravel', { default: 0 });

const systems = [
  {
    name: 'steer',
    phase: 'control',
    run(world) {
      for (const ball of world.query(Ball, Velocity)) world.set(ball, Velocity, { x: world.input(roll) / 16 });
    },
  },
  {
    name: 'blow',
    phase: 'rules',
    run(world) {
      for (const ball of world.query(Ball)) {
        if (world.get(ball, Ball).mood === 'broken') throw new Error('The ball is flat.');
        world.columns(Position).x[ball] += world.resource(Weather).wind;
      }
    },
  },
  {
    name: 'spark',
    phase: 'rules',
    run(world) {
      if (world.tick % 20 === 0) world.spawn(Spark(), Position({ z: 6 }), Lifetime({ ticks: 10 }));
      if (world.tick === 199) world.emit(HighScore({ value: 77 }));
    },
  },
];

function setup(world) {
  const solid = (x) => [Position({ x }), Collider({ radius: 1 })];
  world.spawn(Ball(), Player(), ...solid(-4), Velocity(), Heading(), Look({ scale: 2 }));
  world.spawn(Crate(), ...solid(4), Look({ name: 'arcade.box', scale: 2, tint: 0xff0000 }));
  world.spawn(Position({ y: 30 }), Camera({ halfHeight: 10 }));
  for (let i = 0; i < world.option(gravel); i++) world.spawn(Gravel());
  world.resource(Weather);
}

export default definePlugin({
  name: 'yard',
  scenes: [
    {
      name: 'yard',
      sky: { top: 0x000000 },
      actions: [roll],
      options: [gravel],
      capacity: (options) => options.option(gravel) + 100,
      setup,
      systems,
      hud: (_, records) => [{ value: `Best: ${records.best('score') ?? 'none'}` }],
      debugLines: () => [{ points: [-8, 8].map((x) => ({ x, z: -5 })), color: 0x0000ff }],
    },
  ],
});
