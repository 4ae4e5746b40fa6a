import {
  Animated,
  Attached,
  Body,
  Bullet,
  Burst,
  Camera,
  Collider,
  DEGREE,
  Enemy,
  type Entity,
  entitiesNear,
  forward,
  Heading,
  headingOf,
  hypot,
  Lifetime,
  Look,
  lerp,
  Player,
  Position,
  type ReadonlyWorld,
  Shadow,
  Sound,
  Velocity,
  type World,
} from 'babylon-arcade';
import { aim, dash, down, fire, left, right, up } from './controls.ts';
import { LEVELS } from './levels.ts';
import { FLOOR, isInSight, type Point } from './room.ts';
import { Hero, Run, Stars } from './state.ts';

const SPEED = 0.125;
export const DASH = { speed: 0.38, ticks: 10, every: 60 };
/** The ticks for which a wound makes the hero safe. */
export const RECOVERY = 90;
const SHOT_SPEED = 0.5;
/** The share of the hero's way that the camera goes too. */
const FOLLOW = 0.55;

export function spawnHero(world: World): void {
  const hasAllStars = LEVELS.every(({ name }) => world.resource(Stars)[name] === 3);
  const parent = world.spawn(
    Player(),
    Position({ z: 2 }),
    Velocity(),
    Heading({ angle: -90 * DEGREE }),
    Body({ radius: 0.5 }),
    Collider({ radius: 0.35, layer: 'player', hits: 'enemy enemy-bullet pickup' }),
    Shadow({ radius: 0.75, ground: FLOOR }),
  );
  const suit = Look({ name: 'arena.hero', scale: 1.2, tint: hasAllStars ? 0xffc857 : 0x3fd8ff });
  const figure = world.spawn(Position(), Attached({ parent, y: FLOOR }), suit, Animated({ clip: 'idle' }));
  world.add(parent, Hero({ figure }));
  world.spawn(Position(), Attached({ parent, x: 0.55, y: 0.15, z: 0.25 }), Look({ name: 'arena.blaster' }));
  world.spawn(Position({ y: 21, z: 15 }), Camera({ targetZ: 1, fov: 42 * DEGREE, minAspect: 0.9 }));
}

export function walk(world: World): void {
  const timers = world.columns(Hero);
  for (const hero of world.query(Hero, Player)) {
    for (const timer of [timers.reload, timers.dash, timers.safe]) timer[hero] = Math.max(timer[hero] - 1, 0);
    if (timers.dash[hero] > DASH.every - DASH.ticks) {
      world.emit(Burst({ ...world.get(hero, Position), count: 3, speed: 0.03, color: 0x3fd8ff }));
      continue;
    }
    const x = world.input(right) - world.input(left);
    const z = world.input(down) - world.input(up);
    const push = Math.min(hypot(x, z), 1);
    const heading = push > 0 ? headingOf(x, z) : world.get(hero, Heading).angle;
    const dashes = world.pressed(dash) && timers.dash[hero] === 0;
    world.set(hero, Velocity, forward(heading, dashes ? DASH.speed : SPEED * push));
    world.set(hero, Heading, { angle: heading });
    if (!dashes) continue;
    timers.dash[hero] = DASH.every;
    world.emit(Sound({ name: 'arena.dash' }));
  }
}

export function nearestTarget(world: ReadonlyWorld, hero: Entity): Point | undefined {
  const place = world.get(hero, Position);
  const enemies = entitiesNear(world, place, 20, Enemy).map((enemy) => world.get(enemy, Position));
  return enemies.find((enemy) => isInSight(world, place, enemy));
}

export function shoot(world: World): void {
  const { rapid, spread, bounce } = world.resource(Run);
  for (const hero of world.query(Hero, Player)) {
    const place = world.get(hero, Position);
    // With keys alone nothing points, so the hero takes aim by itself.
    const target = world.pointedAt(aim) ?? (world.input(fire) ? nearestTarget(world, hero) : undefined);
    if (target) world.set(hero, Heading, { angle: headingOf(target.x - place.x, target.z - place.z) });
    if (!world.input(fire) || world.get(hero, Hero).reload > 0) continue;

    world.set(hero, Hero, { reload: 12 - 4 * rapid });
    world.emit(Sound({ name: 'arena.shot', pitch: 0.9 + 0.2 * world.random() }));
    for (let side = -spread; side <= spread; side++) {
      const angle = world.get(hero, Heading).angle + side * 13 * DEGREE;
      world.spawn(
        Bullet({ owner: hero }),
        Position(place),
        Velocity(forward(angle, SHOT_SPEED)),
        Heading({ angle }),
        Body({ radius: 0.1, bounce: Math.min(bounce, 1) }),
        Collider({ radius: 0.25, layer: 'shot', hits: 'enemy' }),
        Lifetime({ ticks: 40 + 40 * bounce }),
        Look({ name: 'arena.shot' }),
      );
    }
  }
}

export function animateHero(world: World): void {
  const { outcome } = world.resource(Run);
  for (const hero of world.query(Hero)) {
    const { figure, safe } = world.get(hero, Hero);
    if (figure === undefined) continue;
    const { x, z } = world.get(hero, Velocity);
    const gait = hypot(x, z) > 0.01 ? 'run' : 'idle';
    const clip = outcome === 'won' ? 'cheer' : safe > RECOVERY - 24 ? 'hit' : gait;
    if (clip !== world.get(figure, Animated).clip) world.add(figure, Animated({ clip }));
    world.set(figure, Look, { flash: (0.8 * safe) / RECOVERY });
  }
}

export function followHero(world: World): void {
  const [hero, camera] = [world.find(Hero), world.find(Camera)];
  if (hero === undefined || camera === undefined) return;
  const { x, z } = world.get(hero, Position);
  const targetX = lerp(world.get(camera, Camera).targetX, FOLLOW * x, 0.1);
  const targetZ = lerp(world.get(camera, Camera).targetZ, FOLLOW * z, 0.1);
  world.set(camera, Camera, { targetX, targetZ });
  world.set(camera, Position, { x: targetX, z: targetZ + 14 });
}
