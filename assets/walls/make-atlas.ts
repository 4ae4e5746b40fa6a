// Makes the atlas of the walls look: a strip of wall face over a strip of wall top. The mesh gives them their hues.
// Run `npm run ts assets/walls/make-atlas.ts` to write atlas.jpg.
import { lay, mix, mossy, noise, save, smoothstep, weathered } from './masonry.ts';

const PERIOD = 4;
const FRIEZE = { top: 0.05, height: 0.125 };
/** The frieze is a key pattern: a maze in small. */
const KEY = [
  '########',
  '........',
  '#######.',
  '#.....#.',
  '#.###.#.',
  '#.#...#.',
  '#.######',
  '........',
  '########',
];
const KEYS_PER_TILE = 8;

const faceBlocks = lay(PERIOD, [
  [FRIEZE.top, 9],
  [FRIEZE.height, 5],
  [0.16, 12],
  [0.13, 15],
  [0.18, 10],
  [0.14, 14],
  [0.215, 7],
]);
const topBlocks = lay(PERIOD, [
  [0.5, 7],
  [0.5, 8],
]);

/** How much of the stone around a point the frieze's carver has left standing: 0 to 1. */
function carving({ x, y }) {
  const offsets = [-0.0015, -0.0005, 0.0005, 0.0015];
  const standing = (across, down) => {
    const row = KEY[Math.floor(((y + down - FRIEZE.top) / FRIEZE.height) * KEY.length)];
    return row?.[Math.floor((x + 1 + across) * KEYS_PER_TILE * row.length) % row.length] !== '.';
  };
  return offsets.flatMap((across) => offsets.filter((down) => standing(across, down))).length / offsets.length ** 2;
}

function face(point) {
  const streaks = 1 + 0.3 * noise(point, 14, 1) * smoothstep(0.9, 0.1, point.y);
  const grey = weathered(point, faceBlocks(point)) * mix(0.55, 1, carving(point)) * streaks;
  return mossy(point, grey, smoothstep(0.55, 1.1, point.y) * 0.68);
}

function top(point) {
  return mossy(point, weathered(point, topBlocks(point)), 0.4);
}

save(new URL('atlas.jpg', import.meta.url), PERIOD, 2, (point) =>
  point.y < 1 ? face(point) : top({ ...point, y: point.y - 1 }),
);
