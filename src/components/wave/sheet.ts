import type { ClothLook } from '../../ecs/looks/cloth.ts';

/** The phase in which the main wave moves on by one crest. */
export const BEAT = 45;
/** Ripples and gusts run a whole number of times in this many beats, so that the whole motion loops. */
export const BEATS_PER_LOOP = 4;

const DEFAULT_SIZE = [3, 2] as const;
const DEFAULT_GRID = [18, 12] as const;

/** The numbers of a `Wave` that decide its shape. */
export interface WaveValues {
  readonly phase: number;
  readonly amplitude: number;
  readonly wind: number;
  readonly pinned: number;
}

/** A cloth at rest: its size in units and in vertices. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
}

export function sheetOf({ size = DEFAULT_SIZE, grid = DEFAULT_GRID }: Pick<ClothLook, 'size' | 'grid'>): Sheet {
  const [width, height] = size;
  const [columns, rows] = grid;
  if (!(width > 0 && height > 0)) throw new Error(`A cloth's size must be two numbers above 0, not ${size}.`);
  if (![columns, rows].every((count) => Number.isInteger(count) && count >= 2)) {
    throw new Error(`A cloth's grid must be two whole numbers from 2 up, not ${grid}.`);
  }
  return { width, height, columns, rows };
}
