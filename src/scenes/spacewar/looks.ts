// What the things look like: lines on a vector display. A mod restyles one by giving its name another look.
import {
  Bullet,
  type Entity,
  forward,
  GravityWell,
  type Line,
  type LinesLook,
  type LookDefinition,
  lerp,
  type ReadonlyWorld,
  TURN,
} from 'babylon-arcade';
import { ARENA_SIZE } from './arena.ts';
import { Engine, NEEDLE, Ship, Torpedo, WEDGE } from './components.ts';
import { hullAt, pointsOf, TAIL } from './hulls.ts';

/** The colours and widths of lines. Those in a list are by side. */
export const INKS = {
  hulls: [
    { color: 0x4fe0ff, width: 2.4 },
    { color: 0xffb02e, width: 2.4 },
  ],
  white: { color: 0xffffff, width: 2.2 },
  flame: { color: 0xff7a45, width: 2.6 },
  danger: { color: 0xff4d5e, width: 3 },
  scope: { color: 0x3fe0b0, width: 2 },
};

/** By side. */
export const SHIP_LOOKS = ['spacewar.wedge', 'spacewar.needle'];
export const TORPEDO_LOOKS = ['spacewar.wedge-torpedo', 'spacewar.needle-torpedo'];
export const SUN_LOOK = 'spacewar.sun';
const BULLET_LOOK = 'spacewar.bullet';

const CENTRE = { x: 0, z: 0 };
const COCKPIT: Line = { ...INKS.white, points: pointsOf([2, 0], [12, 0]), brightness: 0.9 };
const AFTERGLOW_TICKS = 30;
const WARHEAD = { points: [CENTRE], width: 4.8, brightness: 2.6 };

const SUN_CORE: Line = { points: [CENTRE], color: 0xfff3d6, width: 18, brightness: 1.6 };
const RAY_COUNT = 10;
const SHORTEST_RAY = 25;
const LONGEST_RAY = 50;

export function hullLines(side: number, brightness: number): Line[] {
  return hullAt(side, 0).map((points) => ({ ...INKS.hulls[side], points, closed: true, brightness }));
}

function flameLines(length: number): Line[] {
  if (length === 0) return [];
  return [
    { ...INKS.flame, points: pointsOf([TAIL, -5], [TAIL - length, 0], [TAIL, 5]), brightness: 1.4 },
    { ...INKS.white, points: pointsOf([TAIL, 0], [TAIL - length / 2, 0]) },
  ];
}

function shipLook(side: number): LinesLook {
  const hull = hullLines(side, 1.35).map((line) => ({ ...line, afterglow: AFTERGLOW_TICKS }));
  return inArena((world, ship, { random }) => [
    ...hull,
    COCKPIT,
    ...flameLines(world.columns(Engine).burn[ship] * (22 + 18 * random())),
  ]);
}

function sunRays(random: () => number): Line[] {
  return Array.from({ length: RAY_COUNT }, () => {
    const tip = forward(TURN * random(), lerp(SHORTEST_RAY, LONGEST_RAY, random()));
    return { ...INKS.white, points: [CENTRE, tip], brightness: 1.1 };
  });
}

function inArena(lines: LinesLook['lines']): LinesLook {
  return { lines, wrap: ARENA_SIZE };
}

export const looks: Record<string, LookDefinition> = {
  [SHIP_LOOKS[WEDGE]]: shipLook(WEDGE),
  [SHIP_LOOKS[NEEDLE]]: shipLook(NEEDLE),
  [TORPEDO_LOOKS[WEDGE]]: inArena([{ ...INKS.hulls[WEDGE], ...WARHEAD }]),
  [TORPEDO_LOOKS[NEEDLE]]: inArena([{ ...INKS.hulls[NEEDLE], ...WARHEAD }]),
  [BULLET_LOOK]: inArena([{ ...WARHEAD, ...INKS.white }]),
  [SUN_LOOK]: inArena((_world, _sun, { random }) => [...sunRays(random), SUN_CORE]),
};

/** A mod's well is a sun and its bullet a dot, without more ado. In a replay of release 1.0, nothing has a `Look`. */
export function defaultLook(world: ReadonlyWorld, entity: Entity): string | undefined {
  if (world.has(entity, Ship)) return SHIP_LOOKS[world.get(entity, Ship).side];
  if (world.has(entity, Torpedo)) return TORPEDO_LOOKS[world.get(entity, Torpedo).side];
  if (world.has(entity, Bullet)) return BULLET_LOOK;
  return world.has(entity, GravityWell) ? SUN_LOOK : undefined;
}
