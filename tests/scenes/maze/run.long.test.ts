import { HighScore, kill, Player, Position, Score } from 'babylon-arcade';
import { describe, expect, test } from 'vitest';
import { GEM_POINTS } from '../../../src/scenes/maze/blueprints.ts';
import { Arrow, Explored, Gem, Hunter, Run } from '../../../src/scenes/maze/components.ts';
import { results } from '../../../src/scenes/maze/hud.ts';
import { centreOf } from '../../../src/scenes/maze/level/tiles.ts';
import { isExplored } from '../../../src/scenes/maze/systems/explore.ts';
import { HINT_PRICE, HINT_STEPS } from '../../../src/scenes/maze/systems/hint.ts';
import { INTERLUDE } from '../../../src/scenes/maze/systems/progress.ts';
import { openMaze, ownMaze } from './play.ts';

test('the clock starts with the first step, not while the player looks around', async () => {
  const game = await openMaze();
  game.press('ArrowLeft', 50);
  expect(game.status().time).toBe(0);
  game.press('ArrowUp');
  game.step(89);
  expect(game.texts()).toContain('0:01.50');
});

test('a gem gives its points once', async () => {
  const game = await openMaze();
  const { gems } = game.layout();
  game.goTo(gems[0]);
  game.step(5);
  expect(game.status()).toMatchObject({ score: GEM_POINTS, gems: 1 });
  expect(game.world.query(Gem)).toHaveLength(gems.length - 1);
});

test('the goal gives 250, 20 for each second under par and 500 for all gems, offers the time, and leads on', async () => {
  const game = await openMaze();
  const { gems, maze } = game.layout();
  game.press('ArrowUp', 120 - gems.length - 1);
  for (const tile of [...gems, maze.goals[0]]) {
    game.goTo(tile);
    game.step();
  }
  const score = gems.length * GEM_POINTS + 250 + 28 * 20 + 500;
  expect(game.events(HighScore)).toMatchObject([{ table: `time-${maze.id}`, value: 120, unit: 'ticks' }]);
  game.step(INTERLUDE);
  expect(game.status()).toMatchObject({ finished: false, level: 2, score, time: 0 });
  expect(game.place()).toMatchObject(centreOf(game.layout().maze, game.layout().maze.start));
});

test('the score is offered once, in the tick in which the last life is lost', async () => {
  const { world, step, events, status } = await openMaze();
  world.set(world.find(Player), Score, { points: 700 });
  for (const lives of [2, 1, 0]) {
    step();
    kill(world, world.find(Player));
    step();
    expect(events(HighScore)).toMatchObject(lives > 0 ? [] : [{ value: 700 }]);
    step(INTERLUDE);
    expect(events(HighScore)).toEqual([]);
  }
  expect(status()).toMatchObject({ finished: true, score: 700 });
});

test('the score is offered once, in the tick in which the last goal is reached', async () => {
  const game = await openMaze();
  game.world.resource(Run).level = 8;
  game.goTo(game.layout().maze.goals[0]);
  game.step();
  const [offer] = game.events(HighScore);
  game.step(2 * INTERLUDE);
  expect([offer.value, game.status().won, game.events(HighScore)]).toEqual([game.status().score, true, []]);
});

test('a hint lays arrows along the shortest path, and costs its time once while they last', async () => {
  const game = await openMaze();
  game.press('KeyH');
  game.step();
  game.press('KeyH');
  expect(game.status().time).toBe(HINT_PRICE + 3);
  const { maze, route } = game.layout();
  const places = game.world.query(Arrow).map((arrow) => game.world.get(arrow, Position));
  expect(places).toMatchObject(route.slice(0, HINT_STEPS).map((tile) => centreOf(maze, tile)));
  game.stepUntil(() => game.world.find(Arrow) === undefined, 700);
  expect(game.texts()).toContain('Hint');
});

test('the map fills in with what is in sight, keeps it, and shows nothing behind a wall', async () => {
  const game = await openMaze();
  const knows = (column, row) => isExplored(game.world.resource(Explored).bits, row * 16 + column);
  expect([knows(5, 1), knows(5, 0), knows(1, 3), knows(13, 1)]).toEqual([true, true, false, false]);
  game.press('ArrowUp', 180);
  expect([knows(1, 1), knows(13, 1), knows(1, 3)]).toEqual([true, true, false]);
});

describe('the autopilot', () => {
  test.each([1, 2, 3])('wins the whole run of seed %d, which offers its score and its time', async (seed) => {
    const game = await openMaze({ seed, autopilot: true });
    game.stepUntil(() => game.status().finished);
    expect(game.status()).toMatchObject({ won: true, level: 8 });
    expect(game.events(HighScore).slice(1)).toMatchObject([{ value: game.status().score }, { table: 'run-time' }]);
    expect(results(game.world).rows.filter(({ label }) => label.startsWith('Level'))).toHaveLength(8);
  });

  test.each([
    ['a start beside its goal', ['SG']],
    ['an open hall', ['S.......', '........', '........', '........', '.......G']],
    ['corners that touch', ['S.#...', '..#.#.', '#...#.', '.#.#G.']],
    [
      'a nearer goal that is walled off',
      ['+---+---+---+', '| S     | G |', '+---+   +---+', '| G         |', '+---+---+---+'],
    ],
  ])("wins the player's own maze with %s, which is one level without a hunter", async (_, rows) => {
    const game = await openMaze({ level: ownMaze(...rows), autopilot: true, options: { start: 5 } });
    expect(game.world.query(Hunter)).toEqual([]);
    game.stepUntil(() => game.status().finished, game.status().par);
    expect(game.status()).toMatchObject({ won: true, level: 1 });
  });
});
