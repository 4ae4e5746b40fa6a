import { mazeDistances } from '../maze/maze.ts';
import { decodePicture } from './decode.ts';
import { isInk, type Mask } from './mask.ts';
import { findMazeGrid, openingsOf } from './maze-grid.ts';

/** The walls that a square course would make have no forks or ends, but for a few at its start line or a gap. A maze's have many. */
const FORKS = { ofCourse: 4, ofMaze: 12 };
const AROUND = [-1, 0, 1, 1, 1, 0, -1, -1];

/** The tiles at which a wall forks or ends. */
function countForks(grid: Mask): number {
  let forks = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!isInk(grid, x, y)) continue;
      const walls = AROUND.map((dx, i) => isInk(grid, x + dx, y + AROUND[(i + 6) % 8]));
      const ways = walls.filter((wall, i) => wall && i % 2 === 1).length;
      const arms = walls.filter((wall, i) => wall && i % 2 === 1 && !walls[i - 1]).length;
      if (ways === 1 || arms >= 3) forks++;
    }
  }
  return forks;
}

/** Which game a PNG or JPEG picture is for. Whatever shows no maze counts as a course, whose reader may refuse it. */
export async function pictureKind(bytes: Uint8Array): Promise<'course' | 'maze' | 'either'> {
  const grid = findMazeGrid(await decodePicture(bytes));
  if (!grid) return 'course';
  const [start, ...goals] = openingsOf(grid);
  if (goals.length > 0 && mazeDistances({ columns: grid.width, walls: grid.ink }, goals)[start] > 0) return 'maze';
  const forks = countForks(grid);
  if (forks <= FORKS.ofCourse) return 'course';
  return forks >= FORKS.ofMaze ? 'maze' : 'either';
}
