import type { Vector } from '../arena.ts';
import type { Ink } from './inks.ts';
import type { Pen } from './pen.ts';

/** Each letter's lines, as runs of column (0 to 2) and row (0 to 4). */
const GLYPHS: Readonly<Record<string, string>> = {
  C: '20 00 04 24',
  O: '00 20 24 04 00',
  P: '04 00 20 22 02',
  U: '00 04 24 20',
  Y: '00 12 14, 12 20',
  1: '01 10 14, 04 24',
  2: '00 20 22 02 04 24',
};

/** Units a column, a row and a letter. */
const COLUMN = 6;
const ROW = 4.5;
const ADVANCE = 19;

export function drawWord(pen: Pen, word: string, centre: Vector, ink: Ink, brightness: number): void {
  for (const [i, letter] of [...word].entries()) {
    const x = centre.x + (i - (word.length - 1) / 2) * ADVANCE;
    const placeOf = ([column, row]: string): Vector => ({
      x: x + (Number(column) - 1) * COLUMN,
      z: centre.z + (Number(row) - 2) * ROW,
    });
    for (const run of GLYPHS[letter].split(', ')) {
      const places = run.split(' ').map(placeOf);
      for (let j = 1; j < places.length; j++) pen(places[j - 1], places[j], ink, brightness);
    }
  }
}
