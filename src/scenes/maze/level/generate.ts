import { createMaze, type Maze, mazeDistances, seededRandom } from 'babylon-arcade';
import { centreOf, type Grid, openNeighbours, pick, stepsOf } from './tiles.ts';

/** Tiles a side of levels 2 and up. Cells lie on the odd rows and columns, with a tile of wall between them. */
const SIZES = [17, 19, 21, 23, 25, 27, 31];
export const LEVEL_COUNT = SIZES.length + 1;

/** How often the digger leaves its corridor to branch off an older one. */
const BRANCH_CHANCE = 0.12;
/** How many dead ends are broken through. The loops that this makes are ways around the hunter. */
const LOOP_CHANCE = 0.3;
/** Tiles of maze for each courtyard, a landmark of three by three tiles. */
const TILES_PER_COURTYARD = 220;

function isInside(grid: Grid, tile: number): boolean {
  const { x, z } = centreOf(grid, tile);
  return x > 0 && x < grid.columns - 1 && z > 0 && z < grid.rows - 1;
}

/** The steps from a cell that meet a wall with another cell behind it. */
function innerWalls(grid: Grid, cell: number): number[] {
  return stepsOf(grid).filter((step) => isInside(grid, cell + step) && grid.walls[cell + step] === 1);
}

/** Joins every cell to the first by exactly one way, and lists the cells. */
function digCorridors(grid: Grid, first: number, random: () => number): number[] {
  const cells = [first];
  const growing = [first];
  grid.walls[first] = 0;
  while (growing.length > 0) {
    const index = random() < BRANCH_CHANCE ? Math.floor(random() * growing.length) : growing.length - 1;
    const cell = growing[index];
    const ways = innerWalls(grid, cell).filter((step) => grid.walls[cell + 2 * step] === 1);
    if (ways.length === 0) {
      growing.splice(index, 1);
      continue;
    }
    const step = pick(ways, random);
    const next = cell + 2 * step;
    grid.walls[cell + step] = 0;
    grid.walls[next] = 0;
    cells.push(next);
    growing.push(next);
  }
  return cells;
}

function openLoops(grid: Grid, cells: readonly number[], random: () => number): void {
  for (const cell of cells) {
    const isDeadEnd = openNeighbours(grid, cell).length === 1;
    if (isDeadEnd && random() < LOOP_CHANCE) grid.walls[cell + pick(innerWalls(grid, cell), random)] = 0;
  }
}

function openCourtyards({ columns, walls }: Grid, random: () => number): void {
  const randomCorner = () => 1 + 2 * Math.floor((random() * (columns - 3)) / 2);
  for (let made = 1; made <= walls.length / TILES_PER_COURTYARD; made++) {
    const corner = randomCorner() * columns + randomCorner();
    for (const rowStart of [corner, corner + columns, corner + 2 * columns]) walls.fill(0, rowStart, rowStart + 3);
  }
}

/** The maze of a level from 2 up. It starts in a corner, and its goal is the tile farthest from there. */
export function generateMaze(seed: number, level: number): Maze {
  const random = seededRandom(seed, level);
  const size = SIZES[level - 2];
  const grid = { columns: size, rows: size, walls: new Uint8Array(size * size).fill(1) };
  const start = pick([1, size - 2], random) * size + pick([1, size - 2], random);
  openLoops(grid, digCorridors(grid, start, random), random);
  openCourtyards(grid, random);
  const distances = mazeDistances(grid, [start]);
  return createMaze({ ...grid, start, goals: [distances.indexOf(Math.max(...distances))] });
}
