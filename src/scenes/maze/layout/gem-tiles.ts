import { clamp, type Maze, mazeDistances, seededRandom } from 'babylon-arcade';
import { centreOf, pick } from './tiles.ts';

const OPEN_TILES_PER_GEM = 28;
const MOST_GEMS = 60;
/** Gems lie at least this many tiles apart, along x plus along z. */
const GEM_SPACING = 4;
const TRIES_PER_GEM = 12;

/**
 * Where a maze's gems lie: off `route`, a shortest path, and in dead ends while there are any.
 * None lies behind a goal, since stepping on one ends the level.
 */
export function gemTiles(maze: Maze, route: readonly number[]): number[] {
  const walls = maze.walls.slice();
  for (const goal of maze.goals) walls[goal] = 1;
  const detours = mazeDistances({ columns: maze.columns, walls }, route);

  const aside: number[] = [];
  const deadEnds: number[] = [];
  for (let tile = 0; tile < walls.length; tile++) {
    if (detours[tile] <= 0) continue;
    aside.push(tile);
    if (isDeadEnd(maze, tile)) deadEnds.push(tile);
  }

  // The same maze always has the same gems, so that its times and scores compare.
  const random = seededRandom(maze.start, route.length, aside.length);
  const wanted = clamp(Math.round((aside.length + route.length) / OPEN_TILES_PER_GEM), 1, MOST_GEMS);
  const gems: number[] = [];
  for (const candidates of [deadEnds, aside].filter(({ length }) => length > 0)) {
    for (let tries = 0; tries < wanted * TRIES_PER_GEM && gems.length < wanted; tries++) {
      const tile = pick(candidates, random);
      if (gems.every((gem) => tilesApart(maze, gem, tile) >= GEM_SPACING)) gems.push(tile);
    }
  }
  return gems;
}

function isDeadEnd({ columns, walls }: Maze, tile: number): boolean {
  return walls[tile - 1] + walls[tile + 1] + walls[tile - columns] + walls[tile + columns] === 3;
}

function tilesApart(maze: Maze, first: number, second: number): number {
  const a = centreOf(maze, first);
  const b = centreOf(maze, second);
  return Math.abs(a.x - b.x) + Math.abs(a.z - b.z);
}
