// All of the game's state, beside the shared components such as `Position`.
import { component, event, resource } from 'babylon-arcade';

/** The two sides. Each is also the seat of the person who flies it, and its place in the score. */
export const WEDGE = 0;
export const NEEDLE = 1;
/** What each side is called, wherever the game names it. */
export const NAMES = ['Wedge', 'Needle'];

export const FULL_TORPEDOES = 16;
/** Ticks of full thrust. */
export const FULL_TANK = 720;

/**
 * `side` is 0 for the wedge and 1 for the needle. `fate` says what wrecked it, in the tick that it dies. Each round has
 * new ships.
 * @since 1.1
 */
export const Ship = component('spacewar.Ship', { side: WEDGE, fate: '' });

/** What a ship is told to do in this tick, by a person or by the computer. `turn` runs from -1 (right) to 1 (left). */
export const Helm = component('spacewar.Helm', { turn: 0, thrust: 0, fire: 0, jump: 0 });

/** The computer works this ship's helm. */
export const Computer = component('spacewar.Computer', { skill: 'normal' });

/**
 * `fuel` is the ticks of full thrust that a ship has left. `burn` is how hard it thrusts now, from 0 to 1.
 * @since 1.1
 */
export const Engine = component('spacewar.Engine', { fuel: FULL_TANK, burn: 0 });

/**
 * The `torpedoes` that a ship has left. `reload` is the ticks until it can fire again.
 * @since 1.1
 */
export const Launcher = component('spacewar.Launcher', { torpedoes: FULL_TORPEDOES, reload: 0 });

/** `recharge` is the ticks until it can jump again. */
export const Hyperdrive = component('spacewar.Hyperdrive', { jumps: 0, recharge: 0 });

/** Remembers who fired it, even when that ship is gone. */
export const Torpedo = component('spacewar.Torpedo', { side: WEDGE });

/** A ship left this place through hyperspace. */
export const Jumped = event('spacewar.Jumped', { entity: 0, x: 0, z: 0 });

/**
 * The round that is being played. Its `number` counts from 1.
 * @since 1.1
 */
export const Round = resource('spacewar.Round', {
  number: 0,
  /** Ticks until the suns begin to swell. */
  untilNova: 0,
  /** Units that every sun's deadly radius has grown by. */
  swell: 0,
  /** Whether a ship has died. The fields below are set then. */
  isDecided: false,
  decidedAt: 0,
  /** The side that scored, or -1. */
  scorer: -1,
  /** What wrecked the first ship. */
  fate: '',
});

/**
 * `score` is by side. `ticks` is how long the match took, once it is finished.
 * @since 1.1
 */
export const Match = resource('spacewar.Match', { score: new Uint8Array(2), isFinished: false, ticks: 0 });
