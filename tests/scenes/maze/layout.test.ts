import { mazeDistances } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { debugLines } from '../../../src/scenes/maze/hud.ts';
import { generateMaze, LEVEL_COUNT } from '../../../src/scenes/maze/level/generate.ts';
import { layOut, layoutOf } from '../../../src/scenes/maze/level/layout.ts';
import { centreOf } from '../../../src/scenes/maze/level/tiles.ts';
import { openMaze } from './play.ts';

const forGeneratedMazes = (check) =>
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.integer({ min: 2, max: LEVEL_COUNT }), (seed, level) =>
      check(generateMaze(seed, level)),
    ),
    { numRuns: 300 },
  );

test('the classic map is 16 × 16 with 146 walls; the player starts at (1, 1) facing +x, 36 moves from (12, 12)', async () => {
  const game = await openMaze();
  const { maze, toGoal } = game.layout();
  expect([maze.columns, maze.rows, maze.walls.filter(Boolean).length]).toEqual([16, 16, 146]);
  expect(game.place()).toMatchObject({ x: 1, z: 1 });
  expect(game.angle()).toBeCloseTo(0, 12);
  expect(maze.goals.map((goal) => centreOf(maze, goal))).toEqual([{ x: 12, z: 12 }]);
  expect(toGoal[maze.start]).toBe(36);
});

test('par is 0.6 s for each step of the shortest path, and 8 s', async () => {
  expect((await openMaze()).status().par).toBe(30 * 60);
});

test('a run has eight levels that grow, and all but the first follow from the seed', async () => {
  const mazesOf = async (seed) => {
    const { world } = await openMaze({ seed });
    return Array.from({ length: LEVEL_COUNT }, (_, index) => layoutOf(world, index + 1).maze);
  };
  const [mazes, again, others] = [await mazesOf(7), await mazesOf(7), await mazesOf(8)];
  expect(mazes.map(({ columns }) => columns)).toEqual([16, 17, 19, 21, 23, 25, 27, 31]);
  expect(again).toEqual(mazes);
  expect(others.filter(({ id }, index) => id === mazes[index].id)).toEqual([mazes[0]]);
});

test('every generated maze is walled in and can be solved, and none of it is out of reach', () => {
  forGeneratedMazes((maze) => {
    const distances = mazeDistances(maze, [maze.start]);
    const isEdge = (tile) => Object.values(centreOf(maze, tile)).some((at) => at === 0 || at === maze.columns - 1);
    expect(maze.walls.every((wall, tile) => wall === 1 || (!isEdge(tile) && distances[tile] >= 0))).toBe(true);
    expect(distances[maze.goals[0]]).toBeGreaterThan(maze.columns);
  });
});

test('every generated maze has gems, all off the shortest path and within reach without passing the goal', () => {
  forGeneratedMazes((maze) => {
    const { gems, route } = layOut(maze);
    const distances = mazeDistances({ ...maze, walls: maze.walls.with(maze.goals[0], 1) }, [maze.start]);
    expect(gems.length).toBeGreaterThanOrEqual(3);
    expect(gems.filter((gem) => route.includes(gem) || distances[gem] < 0)).toEqual([]);
  });
});

test("the inspector's line is the shortest path from the player to the goal", async () => {
  const [{ points }] = debugLines((await openMaze()).world);
  expect(points).toHaveLength(37);
  expect([points[0], points.at(-1)]).toMatchObject([
    { x: 1, z: 1 },
    { x: 12, z: 12 },
  ]);
});
