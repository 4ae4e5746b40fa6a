import { clamp, component, entityRef, resource } from 'babylon-arcade';
import { LEVELS } from './levels.ts';

export const HEARTS = 5;

/** One game, from the hall to its end. A resource outlasts `NextLevel`, which destroys every entity. */
export const Run = resource('arena.Run', {
  /** Counts from 1; 0 is the hall. */
  level: 0,
  score: 0,
  /** Kills since the hero was last hurt. */
  streak: 0,
  hearts: HEARTS,
  /** `playing`, `won` or `lost`. */
  outcome: 'playing',
  /** How often each upgrade has been taken. */
  rapid: 0,
  spread: 0,
  bounce: 0,
});

/** The fight in one level. `arrived` counts the enemies of its wave so far, and `wait` the ticks to the next. */
export const Fight = resource('arena.Fight', { wave: 0, arrived: 0, wait: 0, wounds: 0, isCleared: false });

/** Saved between visits: the most stars won in each level. */
export const Stars = resource('arena.Stars', { yard: 0, foundry: 0, core: 0 });

/** Of two saves, as from two tabs, keeps the better result in each level. Either may be damaged. */
export function mergeStars(kept: unknown, added: unknown) {
  const saves = [kept, added].map((save): Record<string, unknown> => Object(save));
  const most = (name: string) => Math.max(...saves.map((save) => clamp(Math.floor(Number(save[name])) || 0, 0, 3)));
  return Object.fromEntries(LEVELS.map(({ name }) => [name, most(name)]));
}

/** `figure` shows the model. The numbers are ticks left, and count down. */
export const Hero = component('arena.Hero', { figure: entityRef, reload: 0, dash: 0, safe: 0 });
export const Foe = component('arena.Foe', { kind: 'crawler', health: 1 });
/** Warns of an enemy, which appears when the ring's `Lifetime` ends. */
export const Arrival = component('arena.Arrival', { kind: 'crawler' });
/** Stepping on it leads to a level, with an upgrade if it names one. */
export const Gate = component('arena.Gate', { level: 1, upgrade: '' });

/** What points are multiplied by. */
export function multiplier(streak: number): number {
  return Math.min(1 + Math.floor(streak / 5), 8);
}
