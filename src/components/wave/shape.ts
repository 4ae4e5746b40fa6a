import type { ClothLook } from '../../ecs/looks/cloth.ts';
import { placeFlag } from './flag.ts';
import { normalsOf } from './normals.ts';
import { BEAT, BEATS_PER_LOOP, type Sheet, sheetOf, type WaveValues } from './sheet.ts';
import { placeSine } from './sine.ts';

/** Every wave has the same shape again after its phase has grown by this much. */
export const WAVE_PERIOD = BEAT * BEATS_PER_LOOP;

/** x, y and z for each vertex of a cloth, in rows from the bottom left, before `Position` and `Heading` place it. */
export interface ClothShape {
  readonly positions: Float32Array;
  /** Of length 1, on the side from which the picture reads rightly. */
  readonly normals: Float32Array;
}

/** The shape that a `Wave`'s values give to a cloth look. It depends on nothing else. */
export function shapeCloth(wave: WaveValues, look: Pick<ClothLook, 'size' | 'grid'> = {}): ClothShape {
  const sheet: Sheet = sheetOf(look);
  const positions = new Float32Array(3 * sheet.columns * sheet.rows);
  const place = wave.pinned ? placeFlag : placeSine;
  place(positions, sheet, { ...wave, phase: wave.phase % WAVE_PERIOD });
  return { positions, normals: normalsOf(positions, sheet) };
}
