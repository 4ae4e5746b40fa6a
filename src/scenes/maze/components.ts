import { component, event, resource } from 'babylon-arcade';
import { LEVEL_COUNT } from './level/generate.ts';

const LIVES = 3;

/** `ready` lasts until the first step, so that looking around costs no time. */
export type Phase = 'ready' | 'running' | 'caught' | 'cleared' | 'won' | 'lost';

/**
 * The whole run: its `level`, `phase` and `lives`. To give points, add to the player's `Score`.
 * @since 1.1
 */
export const Run = resource('maze.Run', {
  /** Counted from 1. */
  level: 1,
  phase: 'ready' as Phase,
  /** The tick in which the phase began. */
  phaseTick: 0,
  lives: LIVES,
  /** The player's `Score`, kept here so that it outlives the player. */
  score: 0,
  gems: 0,
  hints: 0,
  /** The clock of each cleared level, in ticks, and 0 for the others. */
  times: new Uint32Array(LEVEL_COUNT),
});

/** The level that is being played. */
export const Attempt = resource('maze.Attempt', {
  /** Ticks, with the price of hints. */
  clock: 0,
  gems: 0,
  /** Ticks until the lantern can flare again. */
  recharge: 0,
  /** What the level's end added to the score. */
  bonus: 0,
});

/** What the minimap shows: a bit for each tile, and the tile from which it was last filled in. */
export const Explored = resource('maze.Explored', { bits: new Uint8Array(0), from: -1 });

/** A circle that walls stop. It was at (`fromX`, `fromZ`) before this tick's move, and has come `stride` since its last footfall. */
export const Walker = component('maze.Walker', { fromX: 0, fromZ: 0, stride: 0 });

/** It floats from tile `from` to tile `to`, and does nothing for `rest` more ticks. `chasing` is 1 while it is after the player. */
export const Hunter = component('maze.Hunter', { from: 0, to: 0, rest: 0, chasing: 0 });

export const Gem = component('maze.Gem');
export const Goal = component('maze.Goal');

/** A tag for the entity that shows the walls. */
export const Walls = component('maze.Walls');

/** One arrow of a hint's trail. */
export const Arrow = component('maze.Arrow');

/**
 * A tag for what is removed when its level ends.
 * @since 1.1
 */
export const OfLevel = component('maze.OfLevel');

/**
 * A level has been laid out, the first too, and the player stands at its start. Read it in the phase `rules`. A new
 * life is no new level.
 * @since 1.1
 */
export const LevelStarted = event('maze.LevelStarted', { level: 1 });
