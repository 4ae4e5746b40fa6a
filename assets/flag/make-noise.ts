// Makes the seamless grey noise from which the sky's shader cuts its clouds and mountains.
// Run `npm run ts assets/flag/make-noise.ts` to write noise.png.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';

const SIZE = 512;
/** Cells across the picture in each layer, and that layer's weight. */
const LAYERS = [
  [5, 1],
  [11, 0.52],
  [23, 0.27],
  [47, 0.14],
  [97, 0.07],
];

/** A fixed number in [0, 1) for a cell. */
function chance(column, row, salt) {
  let bits = Math.imul(column + 1, 0x27d4eb2d) ^ Math.imul(row + 1, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Round puffs, one to a cell, that melt into each other. */
function puffs(x, y, cells) {
  let sum = 0;
  for (let row = Math.floor(y) - 2; row <= y + 2; row++) {
    for (let column = Math.floor(x) - 2; column <= x + 2; column++) {
      const luck = (salt) => chance((column + cells) % cells, (row + cells) % cells, 3 * cells + salt);
      const distance = Math.hypot(column + luck(0) - x, row + luck(1) - y);
      sum += Math.exp(-9 * (distance ** 2 + 0.45 * luck(2)));
    }
  }
  return Math.log(sum);
}

const heights = Float64Array.from({ length: SIZE * SIZE }, (_, at) => {
  const [x, y] = [(at % SIZE) / SIZE, Math.floor(at / SIZE) / SIZE];
  return LAYERS.reduce((sum, [cells, weight]) => sum + weight * puffs(x * cells, y * cells, cells), 0);
});
const sorted = heights.toSorted();
const [lowest, highest] = [sorted[0], sorted.at(-1)];
const data = Uint8Array.from(heights, (height) => Math.round((255 * (height - lowest)) / (highest - lowest)));
writeFileSync(new URL('noise.png', import.meta.url), encode({ width: SIZE, height: SIZE, channels: 1, data }));
