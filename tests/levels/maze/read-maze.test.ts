import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeLevel } from '../../../src/levels/describe.ts';
import { levelKind, readMaze } from '../../../src/levels/index.ts';
import { randomCoursePng } from '../draw.ts';
import { bytesOf, refusalOf } from '../helpers.ts';

const read = (text) => readMaze(bytesOf(text));
const measure = async (text) => {
  const { columns, rows, moves } = await describeLevel(bytesOf(text));
  return [columns, rows, moves];
};
const cellOf = ({ columns }, tile) => [tile % columns, Math.floor(tile / columns)];

const GRID = readFileSync(new URL('../../../assets/maze/classic.txt', import.meta.url), 'utf8').trim();
const CELLS = GRID.split('\n').map((row) => [...row].map((tile) => Number(tile === '#')));
const digits = (separator, row = (text) => text) => CELLS.map((cells) => row(cells.join(separator))).join('\n');
const classic = await read(GRID);

const MOUSE = `
+---+---+---+
|       . G |
+   +   +   +
|   |       |
+   + . +   +
| S |     G |
+---+---+---+`;

test('without marks, the start is the first open cell and the goal is the furthest from it', async () => {
  expect(cellOf(classic, classic.start)).toEqual([1, 1]);
  expect(classic.goals.map((goal) => cellOf(classic, goal))).toEqual([[12, 12]]);
  expect(await measure(GRID)).toEqual([16, 16, 36]);
});

test('without marks, the start is in the largest region, and a tie for the goal goes to the first', async () => {
  const maze = await read('#######\n#.#.###\n###.###\n##...##\n#######');
  expect([maze.start, ...maze.goals].map((tile) => cellOf(maze, tile)).join(' ')).toBe('3,1 2,3');
});

test('S and G count in either case, and moves are counted to the nearest goal', async () => {
  expect(await measure('########\n#g..s.G#\n########')).toEqual([8, 3, 2]);
});

test('an open edge is closed with a wall, which is not counted', async () => {
  const text = 'S.#\n#.#\n#.G';
  const { columns, rows, walls } = await read(text);
  expect([columns, rows, walls.join('')]).toEqual([5, 5, '11111' + '10011' + '11011' + '11001' + '11111']);
  expect(await measure(text)).toEqual([3, 3, 4]);
});

test('a line of spaces is a row where the grid is open at its sides, and else a blank line', async () => {
  expect(await measure('S #  \n  #  \n     \n  # G\n')).toEqual([5, 4, 7]);
  expect(await measure('#####\n#S G#\n     \n#####\n     ')).toEqual([5, 3, 2]);
});

test.for(['$&.0', '"$&"', '"$&.0"'])('a cell to a line may be written as %s', async (cell) => {
  expect((await read(JSON.stringify(CELLS, null, 2).replace(/\d/g, cell))).id).toBe(classic.id);
});

describe('a maze is the same as', () => {
  test.for([
    ['a grid with spaces', GRID.replaceAll('.', ' ')],
    ['a Windows file with a title', `\ufeffMaze #1\r\n\r\n${GRID.replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['a grid with comments and a legend', `# My maze\n# 16 by 16\n${GRID}\n# = wall, . = floor`],
    ['an indented grid with blank lines and trailing spaces', `  ${GRID.replaceAll('\n', '  \n\n  ')}  `],
    ['a grid with spaces between its tiles', GRID.replace(/(.)(?=.)/g, '$1 ')],
    ['a grid from a spreadsheet', GRID.replace(/(.)(?=.)/g, '$1\t')],
    ['bare digits', digits('')],
    ['digits below their size', `16 16\n${digits(' ')}`],
    ['JSON on one line', JSON.stringify(CELLS)],
    ['JSON with a cell to a line', JSON.stringify({ maze: CELLS }, null, 2)],
    ['an array in C', `int maze[10][11] = { // 1 is a wall\n${digits(', ', (row) => `  {${row}},`)}\n};`],
    ['a flat array', `const maze = [\n${digits(',', (row) => `${row},`).slice(0, -1)}];`],
    ['a sheet with a title and empty cells around it', `My maze;;\n;;\n${digits(';', (row) => `;${row};;`)}`],
    ['a sheet with quotes', digits('","', (row) => `"${row}"`)],
    ['numbers with exponents', digits(' ').replace(/\d/g, '$&.000000e+00')],
    ['a Moving AI map', `type octile\nheight 16\nwidth 16\nmap\n${GRID.replaceAll('#', '@')}`],
  ])('%s', async ([, text]) => {
    expect(levelKind(bytesOf(text))).toBe('maze');
    expect((await read(text)).id).toBe(classic.id);
  });
});

test('in a Moving AI map, G and S are open ground and no marks, and all else is wall', async () => {
  expect(await measure('Swamp\ntype octile\nheight 2\nwidth 5\nmap\n.GS.T\nW@O..\n')).toEqual([5, 2, 5]);
});

describe('micromouse text', () => {
  test('is measured in its own cells, to the nearest goal, with unknown walls closed', async () => {
    expect(await measure(MOUSE)).toEqual([3, 3, 6]);
    expect((await read(MOUSE)).goals).toHaveLength(2);
  });

  test.for([
    ['o for its posts', MOUSE.replaceAll('+', 'o')],
    ['a title and a note', `Final - 2019\n${MOUSE}\ngoal: top`],
    ['narrow cells', MOUSE.replace(/(.).(.)./g, '$1$2')],
    ['a door in its outer wall', MOUSE.replace('| S', '  S')],
  ])('is the same with %s', async ([, text]) => {
    expect((await read(text)).id).toBe((await read(MOUSE)).id);
  });
});

test('a maze may have 1,025 tiles a side', async () => {
  expect(await measure(`${'.'.repeat(1025)}\n`.repeat(1025))).toEqual([1025, 1025, 2048]);
});

describe('a maze is refused, with its cause and line, for', () => {
  test.for([
    ['a short row', 'Title\n\n#####\n#..#\n#####', /uneven: line 4 is 4 wide, not 5/],
    ['a long row of digits', '1,1,1\n1,0,0,1\n1,1,1', /uneven: line 2/],
    ['a short line of posts', MOUSE.replace('+   +   +   +', '+   +   +'), /uneven: line 4/],
    ['an unknown character', '#####\n#.?.#\n#####', /Line 2 has the unknown character "\?" in column 3/],
    ['an unknown digit', '1,1,1,1\n1,0,2,1\n1,1,1,1', /Line 2 has the unknown character "2" in column 3/],
    ['an unknown mark in a cell', MOUSE.replace('S', '*'), /Line 7 has the unknown character "\*"/],
    ['no route', '###\n#S#\n###\n#G#\n###', /no route from the start on line 2 to the goal on line 4/],
    ['two starts', '####\n#S.#\n#GS#\n####', /Line 3 has a second start/],
    ['a map with rows missing', 'type octile\nheight 3\nwidth 2\nmap\n..\n..', /height of 3.*line 6/],
    ['its width', `${'#'.repeat(1026)}\n`.repeat(3), /Line 1 is 1026 tiles wide.*1,025/],
    ['its width in digits', `${'1,'.repeat(1026)}\n`.repeat(3), /Line 1 is 1026 tiles wide.*1,025/],
    ['its height', '#..#\n'.repeat(1026), /line 1026.*1,025/],
    ['one endless line of walls', '#.'.repeat(4_000_000), /Line 1 has a row of 8000000 characters.*1,025/],
    ['one endless line of digits', '1,0,'.repeat(2_000_000), /Line 1 has a row of 8000000 characters.*1,025/],
    ['one endless list', `[[${'1,0,'.repeat(2_000_000)}]]`, /Line 1 has a row of 8000000 characters.*1,025/],
    ['endless lists on one line', `[${'[1,0,1],'.repeat(1_000_000)}]`, /too many rows, from line 1 .*1,025/],
    ['endless lines', '\n'.repeat(2_000_000), /past line \d+.*1,025/],
  ])('%s', async ([, text, message]) => {
    expect((await refusalOf(read(text))).message).toMatch(message);
  });
});

test('a picture of a course is no maze, and prose is no level', async () => {
  expect((await refusalOf(readMaze(randomCoursePng(1)))).message).toMatch(/no maze in the picture/);
  expect((await refusalOf(describeLevel(bytesOf('Dear reader,\nhello.')))).message).toMatch(/no level format/);
});
