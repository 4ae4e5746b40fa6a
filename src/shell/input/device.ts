import { signal } from '@preact/signals';
import type { Action } from '../../ecs/action.ts';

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

/** What the player last used, which decides whose controls are shown. */
export const lastDevice = signal<'keyboard' | 'pad' | 'touch'>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);
