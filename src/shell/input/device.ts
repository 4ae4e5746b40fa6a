import type { Action } from '../../plugin/index.ts';

/** Whose controls are asked for. */
export interface Seat {
  readonly scene: string;
  readonly seat: number;
  /** How many people play. */
  readonly seats: number;
}

export interface Device {
  /** How far it works the action now, or has done since the last tick. */
  read(action: Action, seat: Seat): number;
  /** A tick has taken all that happened since the one before. */
  forgetTaps(): void;
  releaseAll(): void;
}

/** From 0 at the dead zone's edge to 1, in steps coarse enough that a trembling thumb does not fill the journal. */
export function beyond(deadZone: number, value: number): number {
  return Math.round(Math.min(1, Math.max(0, (value - deadZone) / (1 - deadZone))) * 64) / 64;
}
