import { Collider, clamp, Enemy, Look, type Part, Score, type World } from 'babylon-arcade';
import { Life } from '../damage.ts';

/** What every kind of enemy has. `look` lacks the `shooter.` prefix. */
export interface EnemyKind {
  readonly look: string;
  readonly radius: number;
  readonly life: number;
  readonly points: number;
}

/** Enemies enter within this many units of the middle. */
const ENTRY_HALF_WIDTH = 4;

const APPROACH = { speed: 0.45, easing: 0.05 };

export function enemyParts({ look, radius, life, points }: EnemyKind): Part[] {
  return [
    Enemy(),
    Life({ left: life, full: life }),
    Score({ points }),
    Collider({ radius, layer: 'enemy', hits: '' }),
    Look({ name: `shooter.${look}` }),
  ];
}

export function randomEntryX(world: World): number {
  return (2 * world.random() - 1) * ENTRY_HALF_WIDTH;
}

/** The speed that brings an enemy smoothly to rest `gap` units further ahead. */
export function approachSpeed(gap: number): number {
  return clamp(gap * APPROACH.easing, -APPROACH.speed, APPROACH.speed);
}
