import { TURN } from 'babylon-arcade';
import type { EnemyKind } from './systems/enemies.ts';
import { DART, ORB, type Pattern, STAR } from './systems/enemy-fire.ts';

/** A gun `x` units to the right of a boss's middle. */
type Turret = Pattern & { readonly x?: number };

export interface BossKind extends EnemyKind {
  readonly name: string;
  /** Its speed from side to side, in units a tick. */
  readonly sweepSpeed: number;
  /** The guns of each phase. The phases share its life equally. */
  readonly phases: readonly (readonly Turret[])[];
}

const BACK = -TURN / 4;

/** Bursts of a turning ring, which fly as curved petals with room between them. */
function petals(count: number, spin: number, burst: number, interval: number): Pattern {
  return { ...STAR, aim: 'heading', count, spin, burst, burstInterval: 3, interval, speed: 0.095, sound: '' };
}

/** A turret and its mirror image on the other wing. */
function onBothWings(x: number, pattern: Pattern): Turret[] {
  const mirrored = pattern.spin ? { angle: TURN / 2, spin: -pattern.spin } : {};
  return [
    { ...pattern, x },
    { ...pattern, ...mirrored, x: -x },
  ];
}

export const WARDEN: BossKind = {
  name: 'Warden',
  look: 'warden',
  radius: 1.8,
  life: 560,
  points: 5000,
  sweepSpeed: 0.1,
  phases: [
    [{ ...ORB, count: 5, spread: 0.3, burst: 3, burstInterval: 5, interval: 50, speed: 0.125 }],
    [{ ...ORB, count: 26, interval: 46, speed: 0.095 }, ...onBothWings(1.4, { burst: 3, interval: 85, speed: 0.16 })],
  ],
};

export const CRUCIBLE: BossKind = {
  name: 'Crucible',
  look: 'crucible',
  radius: 1.9,
  life: 900,
  points: 10_000,
  sweepSpeed: 0.04,
  phases: [
    [
      { ...ORB, count: 24, spin: 0.13, aim: 'heading', interval: 36, speed: 0.085 },
      ...onBothWings(1.6, { ...DART, aim: 'lead', burst: 3, interval: 95, speed: 0.18 }),
    ],
    onBothWings(1.6, petals(5, 0.05, 6, 26)),
    [
      { ...ORB, aim: 'heading', angle: BACK, count: 11, spread: 0.24, interval: 30, speed: 0.1 },
      { ...DART, count: 3, spread: 0.35, burst: 4, burstInterval: 5, interval: 65, speed: 0.17 },
    ],
  ],
};

export const ECLIPSE: BossKind = {
  name: 'Eclipse',
  look: 'eclipse',
  radius: 2,
  life: 1300,
  points: 20_000,
  sweepSpeed: 0.025,
  phases: [
    [petals(9, 0.04, 7, 16), { ...DART, aim: 'lead', count: 3, spread: 0.2, interval: 80, speed: 0.18 }],
    [
      ...onBothWings(1.9, { ...ORB, aim: 'heading', count: 20, spin: 0.11, interval: 40, speed: 0.08 }),
      { ...DART, burst: 5, burstInterval: 4, interval: 75, speed: 0.2 },
    ],
    [
      petals(6, 0.04, 6, 30),
      { ...petals(6, -0.04, 5, 33), ...DART, speed: 0.075 },
      { ...ORB, count: 5, spread: 0.4, interval: 85, speed: 0.13 },
    ],
  ],
};
