import { readMaze } from 'babylon-arcade';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { mazeText } from '../../../src/scenes/maze/level/text.ts';
import { bytesOf } from '../../levels/helpers.ts';

const PLAN = ['#.#######', '#...#...#', '###.#.#.#', '#...#.#.#', '#.###.#.#', '#.....#.#', '#######.#'];

function pictureOf(rows, tile = 12, margin = 2) {
  const [width, height] = [rows[0].length, rows.length].map((tiles) => (tiles + 2 * margin) * tile);
  const at = (pixel) => Math.floor(pixel / tile) - margin;
  const data = Uint8Array.from({ length: width * height }, (_, i) =>
    rows[at(i / width)]?.[at(i % width)] === '#' ? 0 : 255,
  );
  return encode({ width, height, data, channels: 1 });
}

test.each([
  ['a picture', pictureOf(PLAN)],
  ['a grid with open edges and no marks', bytesOf(PLAN.join('\n'))],
  ['a grid with two goals, one walled off', bytesOf('#######\n#S.G#G#\n#######')],
  ['digits', bytesOf('0,1,0\n0,1,0\n0,0,0')],
  ['micromouse text', bytesOf('+---+---+\n|       |\n+---+   +\n|       |\n+---+---+')],
])('the text of a maze from %s reads back to the same maze', async (_, bytes) => {
  const maze = await readMaze(bytes);
  expect((await readMaze(mazeText(maze))).id).toBe(maze.id);
});
