import {
  Attached,
  Body,
  Collider,
  Enemy,
  type Entity,
  entitiesNear,
  forward,
  Gun,
  Heading,
  headingOf,
  hypot,
  Look,
  lerp,
  Player,
  Position,
  Score,
  Shadow,
  sin,
  Tilt,
  Velocity,
  type World,
} from 'babylon-arcade';
import { FLOOR, isInSight, type Point, waypoint } from './room.ts';
import { Foe } from './state.ts';

interface Kind {
  readonly health: number;
  readonly speed: number;
  readonly scale: number;
  readonly points: number;
  readonly tint: number;
  /** It comes no nearer than this while it sees the hero. */
  readonly range?: number;
  readonly gun?: Parameters<typeof Gun>[0];
}

export const KINDS: Record<string, Kind> = {
  crawler: { health: 2, speed: 0.07, scale: 1.1, points: 50, tint: 0xff5566 },
  darter: { health: 2, speed: 0.04, scale: 1.1, points: 80, tint: 0xffd23e },
  gunner: { health: 4, speed: 0.04, scale: 1.2, points: 120, tint: 0xc08bff, range: 8, gun: { interval: 110 } },
  splitter: { health: 7, speed: 0.035, scale: 1.5, points: 150, tint: 0x7be06a },
  mite: { health: 1, speed: 0.085, scale: 0.7, points: 20, tint: 0x7be06a },
  warden: {
    health: 140,
    speed: 0.025,
    scale: 2.6,
    points: 2000,
    tint: 0xff7a3e,
    range: 5,
    gun: { count: 12, spin: 0.13, burst: 3, burstInterval: 16, interval: 100 },
  },
};

/** In each cycle a darter walks, stands and flashes, and then charges straight ahead. */
const DART = { cycle: 170, stands: 100, charges: 135, speed: 0.24 };

export function spawnEnemy(world: World, kind: string, { x, z }: Point): Entity {
  const { health, scale, points, tint, gun } = KINDS[kind];
  const parent = world.spawn(
    Enemy(),
    Foe({ kind, health }),
    Score({ points }),
    Position({ x, z }),
    Velocity(),
    Heading(),
    Tilt(),
    Body({ radius: Math.max(0.5, 0.4 * scale) }),
    Collider({ radius: scale / 2, layer: 'enemy', hits: '' }),
    Look({ name: `arena.${kind}`, scale, tint, flash: 1 }),
    Shadow({ radius: 0.7, ground: FLOOR }),
  );
  world.spawn(Position({ x, z }), Attached({ parent }), Look({ name: 'arena.eyes', scale }));
  if (gun) {
    const bullets = { speed: 0.11, radius: 0.2, hits: '', look: 'arena.orb', sound: 'arena.orb' };
    world.add(parent, Gun({ ...bullets, ...gun, wait: 60 }));
  }
  return parent;
}

export function hunt(world: World): void {
  const hero = world.find(Player);
  if (hero === undefined) return;
  const goal = world.get(hero, Position);
  for (const enemy of world.query(Foe)) {
    const { kind } = world.get(enemy, Foe);
    const { speed, range = 0 } = KINDS[kind];
    const place = world.get(enemy, Position);
    const moment = kind === 'darter' ? world.age(enemy) % DART.cycle : 0;
    if (moment >= DART.charges) {
      world.set(enemy, Velocity, forward(world.get(enemy, Heading).angle, DART.speed));
      continue;
    }
    if (moment >= DART.stands) world.set(enemy, Look, { flash: 0.7 });

    const next = waypoint(world, place, goal);
    const angle = headingOf(next.x - place.x, next.z - place.z);
    const isInRange = hypot(goal.x - place.x, goal.z - place.z) < range && isInSight(world, place, goal);
    const wanted = forward(angle, isInRange || moment >= DART.stands ? 0 : speed);
    const { x, z } = world.get(enemy, Velocity);
    world.set(enemy, Velocity, { x: lerp(x, wanted.x, 0.15), z: lerp(z, wanted.z, 0.15) });
    world.set(enemy, Heading, { angle });
    world.set(enemy, Tilt, { roll: 0.12 * sin(world.age(enemy) * speed * 5) });
  }
}

/** Bodies pass through each other, so without this a pack would merge into one. */
export function keepApart(world: World): void {
  const { x, z } = world.columns(Position);
  const velocity = world.columns(Velocity);
  for (const enemy of world.query(Foe)) {
    for (const other of entitiesNear(world, world.get(enemy, Position), world.get(enemy, Look).scale + 0.2, Foe)) {
      if (other === enemy) continue;
      const away = forward(headingOf(x[other] - x[enemy], z[other] - z[enemy]), 0.012);
      velocity.x[other] += away.x;
      velocity.z[other] += away.z;
    }
  }
}
