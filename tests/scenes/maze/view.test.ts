import { expect, test } from 'vitest';
import { bakeLight, MAP_TEXELS, TEXELS_PER_TILE, torchesIn } from '../../../src/scenes/maze/view/light-map.ts';
import { openMaze } from './play.ts';

const { maze } = (await openMaze()).layout();
const ORIGIN = { x: 0, z: 0 };

test('a lamp lights its corridor, less with distance, and nothing behind a wall', () => {
  const pixels = bakeLight(maze, ORIGIN, [{ x: 2, z: 1, channel: 0, range: 4 }]);
  const lightAt = (x, z) => pixels[((z + 0.5) * MAP_TEXELS + x + 0.5) * TEXELS_PER_TILE * 4];
  expect(lightAt(3, 1)).toBeGreaterThan(lightAt(4, 1));
  expect(lightAt(4, 1)).toBeGreaterThan(0);
  expect([lightAt(7, 1), lightAt(2, 3)]).toEqual([0, 0]);
});

test('torches stay where they are when the light map moves', () => {
  const inPart = torchesIn(maze, { x: 8, z: 8 }, 8);
  expect(inPart.length).toBeGreaterThan(0);
  expect(torchesIn(maze, ORIGIN, 16).filter(({ x, z }) => x > 7.5 && z > 7.5)).toEqual(inPart);
});
