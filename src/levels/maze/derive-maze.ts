import { InputError } from '../../ecs/index.ts';
import { movingAiHeader, readDigits, readGrid, readMovingAi } from './grids.ts';
import { createMaze, flood, type Maze, mazeDistances } from './maze.ts';
import { isPostRow, readMicromouse } from './micromouse.ts';
import { checkRowLengths, checkSize, type Row, type Tiles } from './rows.ts';

const SAMPLE_LINES = 50;
const SAMPLE_CHARACTERS = 4096;

function readTiles(written: Row[]): Tiles {
  const lines = written.filter(({ text }) => text.trim() !== '');
  const sample = lines
    .slice(0, SAMPLE_LINES)
    .map(({ line, text }) => ({ line, text: text.slice(0, SAMPLE_CHARACTERS) }));
  const header = movingAiHeader(sample);
  const text = sample.map((row) => row.text).join('');
  const count = (characters: RegExp) => text.match(characters)?.length ?? 0;
  const hasPosts = sample.some(isPostRow) && count(/[-+|]/g) > count(/[#01]/g);
  // Only an array may have all its rows on one line.
  if (!header && !hasPosts && count(/[01]/g) > count(/#/g)) return readDigits(lines);
  checkRowLengths(written);
  if (header) return readMovingAi(lines, header);
  return hasPosts ? readMicromouse(lines) : readGrid(written);
}

/** Adds a wall along each edge that has an opening. */
function closeEdges(rows: Row[]): Row[] {
  const left = rows.some(({ text }) => !text.startsWith('#')) ? '#' : '';
  const right = rows.some(({ text }) => !text.endsWith('#')) ? '#' : '';
  const closed = rows.map(({ line, text }) => ({ line, text: left + text + right }));
  const lid = ({ line, text }: Row) => (/[^#]/.test(text) ? [{ line, text: '#'.repeat(text.length) }] : []);
  return [...lid(closed[0]), ...closed, ...lid(closed[closed.length - 1])];
}

/** The first cell of the region that has the most, among cells in reading order. */
function firstOfLargestRegion(grid: Pick<Maze, 'columns' | 'walls'>, cells: number[]): number {
  const isCell = new Uint8Array(grid.walls.length);
  for (const cell of cells) isCell[cell] = 1;
  const visited = new Int32Array(grid.walls.length).fill(-1);
  let largest = { first: cells[0], size: 0 };
  for (const first of cells) {
    if (visited[first] >= 0) continue;
    const size = flood(grid, [first], visited).reduce((sum, tile) => sum + isCell[tile], 0);
    if (size > largest.size) largest = { first, size };
  }
  return largest.first;
}

/** All the work of reading a maze from the lines of its file. */
export function deriveMaze(lines: string[]): Maze {
  return mazeOfTiles(readTiles(lines.map((text, index) => ({ line: index + 1, text }))));
}

/** Closes the edges, and chooses the start and the goal where none is marked. */
export function mazeOfTiles({ rows: drawn, tilesPerCell }: Tiles): Maze {
  checkSize(drawn);
  const rows = closeEdges(drawn);
  const columns = rows[0].text.length;
  const tiles = rows.map(({ text }) => text).join('');
  const lineOf = (tile: number) => rows[Math.floor(tile / columns)].line;

  const walls = new Uint8Array(tiles.length);
  const cells: number[] = [];
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === '#') walls[tile] = 1;
    else if (tilesPerCell === 1 || ((tile % columns) % 2 === 1 && Math.floor(tile / columns) % 2 === 1))
      cells.push(tile);
  }
  const [marked, second] = cells.filter((cell) => tiles[cell] === 'S');
  if (second !== undefined) {
    throw new InputError(
      `Line ${lineOf(second)} has a second start, after that on line ${lineOf(marked)}. Keep one S.`,
    );
  }
  if (cells.length < 2) {
    throw new InputError(`The maze from line ${rows[0].line} has no route to walk: it needs at least two open cells.`);
  }

  const start =
    marked ??
    firstOfLargestRegion(
      { columns, walls },
      cells.filter((cell) => tiles[cell] !== 'G'),
    );
  if (start === undefined)
    throw new InputError(`The maze from line ${rows[0].line} has only goals. Mark a start with S.`);
  const distances = mazeDistances({ columns, walls }, [start]);
  const goals = cells.filter((cell) => tiles[cell] === 'G');
  if (goals.length === 0) goals.push(cells.reduce((best, cell) => (distances[cell] > distances[best] ? cell : best)));
  if (!goals.some((goal) => distances[goal] > 0)) {
    const to = goals[0] === start ? 'any other cell' : `the goal on line ${lineOf(goals[0])}`;
    throw new InputError(
      `There is no route from the start on line ${lineOf(start)} to ${to}. Open a wall between them.`,
    );
  }
  return {
    ...createMaze({ columns, rows: rows.length, walls, start, goals }),
    cellColumns: Math.floor(drawn[0].text.length / tilesPerCell),
    cellRows: Math.floor(drawn.length / tilesPerCell),
    tilesPerCell,
  };
}
