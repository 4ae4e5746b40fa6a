// `babylon-arcade/maze`: what a mod needs of the maze.
import type { Maze, ReadonlyWorld } from 'babylon-arcade';
import { layoutOf } from './level/layout.ts';

export { LevelStarted, OfLevel, Run } from './components.ts';

/**
 * The level that is being walked, with all that cannot be reached filled in. Read it, and never write to it.
 * Tile `row * columns + column` is one unit across, and centred on x = column, z = row.
 * @since 1.1
 */
export function currentMaze(world: ReadonlyWorld): Maze {
  return layoutOf(world).maze;
}
