import { type Maze, mazeDistances, type ReadonlyWorld, TICKS_PER_SECOND } from 'babylon-arcade';
import { Run } from '../state.ts';
import { gemTiles } from './gem-tiles.ts';
import { generateMaze, LEVEL_COUNT } from './generate.ts';
import { type MazeFile, mazeFile } from './source.ts';
import { routeDown } from './tiles.ts';

/** Par allows this long for each step of the shortest path, about twice what walking it takes. */
const PAR_SECONDS_PER_STEP = 0.6;
const PAR_SECONDS_TO_LOOK = 8;

/** A maze, and all that follows from it. */
export interface Layout {
  /** What cannot be reached is filled in, so that no wall is built to face it. */
  readonly maze: Maze;
  /** For each tile, the steps to the nearest goal. */
  readonly toGoal: Int32Array;
  /** The tiles of a shortest path, from the start to a goal. */
  readonly route: readonly number[];
  readonly gems: readonly number[];
  /** Ticks. */
  readonly par: number;
}

export function layOut(drawn: Maze): Layout {
  const fromStart = mazeDistances(drawn, [drawn.start]);
  const walls = drawn.walls.map((_, tile) => (fromStart[tile] < 0 ? 1 : 0));
  const maze = { ...drawn, walls, goals: drawn.goals.filter((goal) => walls[goal] === 0) };
  const toGoal = mazeDistances(maze, maze.goals);
  const route = routeDown(maze, toGoal, maze.start);
  const parSeconds = Math.round(toGoal[maze.start] * PAR_SECONDS_PER_STEP) + PAR_SECONDS_TO_LOOK;
  return { maze, toGoal, route, gems: gemTiles(maze, route), par: parSeconds * TICKS_PER_SECOND };
}

const memo = new WeakMap<MazeFile, { readonly seed: number; readonly levels: Layout[] }>();

/** A level's layout, which follows from the file, the seed and the level's number alone. */
export function layoutOf(world: ReadonlyWorld, level = world.resource(Run).level): Layout {
  const file = world.level(mazeFile);
  let known = memo.get(file);
  if (known?.seed !== world.seed) {
    known = { seed: world.seed, levels: known?.levels.slice(0, 2) ?? [] };
    memo.set(file, known);
  }
  // The inspector can set the level to any number.
  const isGenerated = Number.isInteger(level) && level > 1 && level <= lastLevel(world);
  const index = isGenerated ? level : 1;
  known.levels[index] ??= layOut(isGenerated ? generateMaze(world.seed, level) : file.maze);
  return known.levels[index];
}

export function lastLevel(world: ReadonlyWorld): number {
  return world.level(mazeFile).isOwn ? 1 : LEVEL_COUNT;
}
