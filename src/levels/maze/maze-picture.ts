import { InputError } from '../../ecs/index.ts';
import { decodePicture } from '../picture/decode.ts';
import { findMazeGrid, openingsOf } from '../picture/maze-grid.ts';
import { mazeOfTiles } from './derive-maze.ts';
import { type Maze, mazeDistances } from './maze.ts';
import { MAX_TILES, SIZE_LIMIT } from './rows.ts';

/** The maze in a PNG or JPEG file. The first opening in its outer wall is the start, and the others are goals. */
export async function readMazePicture(bytes: Uint8Array): Promise<Maze> {
  const grid = findMazeGrid(await decodePicture(bytes));
  if (!grid) {
    throw new InputError(
      'There is no maze in the picture. A maze has an outer wall with four straight sides, and walls on an even grid.',
    );
  }
  const { width, height, ink } = grid;
  if (Math.max(width, height) > MAX_TILES) {
    throw new InputError(`The maze in the picture has ${width} × ${height} tiles. ${SIZE_LIMIT}`);
  }
  const tiles = Array.from(ink, (wall): string => (wall ? '#' : '.'));
  const [start, ...goals] = openingsOf(grid);
  if (start !== undefined) tiles[start] = 'S';
  for (const goal of goals) tiles[goal] = 'G';
  const distances = mazeDistances({ columns: width, walls: ink }, goals);
  if (goals.length > 0 && distances[start] < 0) {
    throw new InputError(
      'There is no route between the openings of the maze in the picture. Open a wall between them.',
    );
  }
  const rows = Array.from({ length: height }, (_, row) => ({
    line: row + 1,
    text: tiles.slice(row * width, (row + 1) * width).join(''),
  }));
  return mazeOfTiles({ rows, tilesPerCell: 1 });
}
