import { describe, expect, test } from 'vitest';
import { readMaze } from '../../../src/levels/index.ts';
import { pictureKind } from '../../../src/levels/picture/picture-kind.ts';
import { drawJpeg, drawPng, onDesk, seededRandom } from '../draw.ts';
import { COURSES, FAULTS } from '../drawings.ts';
import { bytesOf, refusalOf } from '../helpers.ts';

/** The tiles of a random maze of so many cells, entered at the top and left at the bottom. */
function randomMaze(seed, columns, rows) {
  const random = seededRandom(seed);
  const pick = (count) => Math.floor(count * random());
  const tiles = Array.from({ length: 2 * rows + 1 }, () => Array(2 * columns + 1).fill('#'));
  const path = [[1, 1]];
  while (path.length > 0) {
    const [x, y] = path.at(-1);
    tiles[y][x] = '.';
    const steps = [-1, 1].flatMap((step) => [
      [step, 0],
      [0, step],
    ]);
    const free = steps.filter(([dx, dy]) => tiles[y + 2 * dy]?.[x + 2 * dx] === '#');
    if (free.length === 0) {
      path.pop();
      continue;
    }
    const [dx, dy] = free[pick(free.length)];
    tiles[y + dy][x + dx] = '.';
    path.push([x + 2 * dx, y + 2 * dy]);
  }
  tiles[0][1 + 2 * pick(columns)] = 'S';
  tiles[2 * rows][1 + 2 * pick(columns)] = 'G';
  return tiles;
}

const tilesOf = (text) => text.split(' ').map((row) => [...row]);
const textOf = (tiles) => bytesOf(tiles.map((row) => row.join('')).join('\n'));

/** A maze whose walls and cells have these sizes in pixels. `paints` gives the colour of each kind of tile. */
function draw(tiles, { wall, cell = wall, margin = 0, turn = 0, paints = { '#': 'black' }, more = '', ...options }) {
  const at = (index) => margin + Math.ceil(index / 2) * wall + Math.floor(index / 2) * cell;
  const [width, height] = [tiles[0].length, tiles.length].map((count) => Math.round(at(count) + margin));
  const box = (x, y) => `M${at(x)},${at(y)}H${at(x + 1)}V${at(y + 1)}H${at(x)}Z`;
  const paths = Object.entries(paints).map(([kind, colour]) => {
    const boxes = tiles.flatMap((row, y) => row.map((tile, x) => (tile === kind ? box(x, y) : '')));
    return `<path d="${boxes.join('')}" fill="${colour}"/>`;
  });
  const shapes = `<g transform="rotate(${turn} ${width / 2} ${height / 2})">${paths.join('')}</g>${more}`;
  if (options.desk) return drawJpeg(onDesk(shapes, 1, { width, height }), { width, height, grain: 8 });
  return (options.jpegQuality ? drawJpeg : drawPng)(shapes, { width, height, ...options });
}

const title = [0, 1, 2, 3]
  .map((i) => `<circle cx="${90 + 18 * i}" cy="16" r="6" fill="none" stroke="black"/>`)
  .join('');
const border = '<rect width="100%" height="100%" fill="none" stroke="black" stroke-width="8"/>';
const SCAN = { wall: 3, cell: 19, margin: 60, grain: 12, jpegQuality: 60, ground: '#f4f1e8', more: title };

const STYLES = {
  'a pixel a tile': { wall: 1 },
  'a pixel a tile, with a margin': { wall: 1, margin: 3 },
  'scaled up': { wall: 8 },
  'scaled up by no whole number': { wall: 4.6, margin: 10 },
  'thin walls': { wall: 2, cell: 14, margin: 1 },
  'hairline walls': { wall: 1, cell: 9, margin: 12 },
  'walls that fall between pixels': { wall: 1.5, cell: 13.2, margin: 10.3 },
  'walls wider than the passages': { wall: 9, cell: 5 },
  'white walls on black': { wall: 2, cell: 12, margin: 10, paints: { '#': 'white' }, ground: 'black' },
  'white tiles on black, to the edge': { wall: 3, paints: { '#': 'white' }, ground: 'black' },
  'blue walls': { wall: 3, cell: 12, margin: 10, paints: { '#': 'blue' } },
  'white walls on a clear ground': { wall: 2, cell: 12, margin: 5, paints: { '#': 'white' }, ground: 'none' },
  'coloured openings': { wall: 6, paints: { '#': 'black', S: 'lime', G: 'red' } },
  'a title and a border': { wall: 2, cell: 14, margin: 40, more: title + border },
  'a scan turned to the right': { ...SCAN, turn: 1.5 },
  'a scan turned to the left': { ...SCAN, turn: -6 },
  'a scan that is barely turned': { ...SCAN, turn: 0.2 },
  'a turned scan of tiles': { ...SCAN, wall: 9, cell: 9, turn: 3 },
  'a photo on a desk': { wall: 3, cell: 19, margin: 110, turn: 2, desk: true },
};

describe('a picture gives the same maze as its text, with', () => {
  test.for(Object.entries(STYLES))('%s', async ([, style]) => {
    for (const [seed, columns, rows] of [
      [1, 12, 12],
      [2, 21, 9],
      [3, 5, 7],
    ]) {
      const tiles = randomMaze(seed, columns, rows);
      const picture = draw(tiles, style);
      expect((await readMaze(picture)).id).toBe((await readMaze(textOf(tiles))).id);
      expect(await pictureKind(picture)).toBe('maze');
    }
  });
});

test.for([1, 7, 12.5])('tiles of %d pixels may form walls and rooms of any shape', async (wall) => {
  const tiles = tilesOf('##S##### #......# #.##.#.# #.##...# #....### ##.#...G ########');
  expect((await readMaze(draw(tiles, { wall }))).id).toBe((await readMaze(textOf(tiles))).id);
});

test('without openings, the start and the goal are chosen as in a text', async () => {
  const tiles = randomMaze(4, 8, 8).map((row) => row.map((tile) => (tile === '.' ? '.' : '#')));
  for (const margin of [0, 10]) {
    const picture = draw(tiles, { wall: 5, margin });
    expect((await readMaze(picture)).id).toBe((await readMaze(textOf(tiles))).id);
    expect(await pictureKind(picture)).toBe('maze');
  }
});

test('a picture is refused when no route joins its openings, or it has too many tiles', async () => {
  const shut = draw(tilesOf('#S##### #.#...# #.###.# #...#.# #####G#'), { wall: 4 });
  expect((await refusalOf(readMaze(shut))).message).toMatch(/no route between the openings/);
  const wide = draw(randomMaze(1, 520, 4), { wall: 1 });
  expect((await refusalOf(readMaze(wide))).message).toMatch(/1041 × 9 tiles.*1,025/);
});

test('a closed ring of wall with a few stubs could be either', async () => {
  const tiles = tilesOf('######### #...#...# #...#...# #.......# #.......# #.#...#.# #########');
  expect(await pictureKind(draw(tiles, { wall: 20, margin: 20 }))).toBe('either');
});

test('no drawing of a course is taken for a maze', { timeout: 120_000 }, async () => {
  for (const [name, drawing] of Object.entries({ ...COURSES, ...FAULTS })) {
    const file = (drawing.jpegQuality ? drawJpeg : drawPng)(drawing.shapes, drawing);
    expect(await pictureKind(file), name).toBe('course');
  }
});
