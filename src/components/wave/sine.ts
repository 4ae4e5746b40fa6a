import { sin, TURN } from '../../ecs/math.ts';
import { BEAT, type Sheet, type WaveValues } from './sheet.ts';

/** The sheet's width over the height of a crest. */
const WIDTH_PER_CREST_HEIGHT = 5;

/** One whole sine wave across a free sheet. The grid ends a column short of its width, where the wave would repeat. */
export function placeSine(positions: Float32Array, sheet: Sheet, { phase, amplitude }: WaveValues): void {
  const { width, height, columns, rows } = sheet;
  const crest = (amplitude * width) / WIDTH_PER_CREST_HEIGHT;
  for (let column = 0; column < columns; column++) {
    const z = crest * sin(TURN * (column / columns + phase / BEAT));
    for (let row = 0; row < rows; row++) {
      const at = 3 * (row * columns + column);
      positions[at] = width * (column / columns - 0.5);
      positions[at + 1] = height * (row / rows - 0.5);
      positions[at + 2] = z;
    }
  }
}
