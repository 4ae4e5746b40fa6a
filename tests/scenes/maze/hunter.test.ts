import { Died, Enemy, HighScore, Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { HEAD_START } from '../../../src/scenes/maze/blueprints.ts';
import { Attempt, Hunter, Run } from '../../../src/scenes/maze/components.ts';
import { isWallAt, tileAt } from '../../../src/scenes/maze/level/tiles.ts';
import {
  distanceTo,
  FURY_SPEED,
  HEARING,
  RECHARGE_TICKS,
  STUN_TICKS,
} from '../../../src/scenes/maze/systems/hunter.ts';
import { INTERLUDE } from '../../../src/scenes/maze/systems/progress.ts';
import { WALK_SPEED } from '../../../src/scenes/maze/systems/walk.ts';
import { openMaze } from './play.ts';

/** Level 3, after the first step, in the last tick of the hunter's sleep. */
async function openHunt() {
  const game = await openMaze({ options: { start: 3 } });
  game.press('ArrowUp');
  game.step(HEAD_START - 1);
  const hunter = () => game.world.find(Hunter);
  const comeWithin = (steps) => {
    const { route } = game.layout();
    game.goTo(route[route.indexOf(game.world.get(hunter(), Hunter).to) - steps]);
  };
  return { ...game, hunter, comeWithin, isCaught: () => game.world.resource(Run).phase === 'caught' };
}

test('there is one hunter from the third level on, and none before', async () => {
  const games = await Promise.all([1, 2, 3, 8].map((start) => openMaze({ options: { start } })));
  expect(games.map(({ world }) => world.query(Hunter, Enemy).length)).toEqual([0, 0, 1, 1]);
});

test('it waits for the first step, and then roams the corridors', async () => {
  const waiting = await openMaze({ options: { start: 3 } });
  const lair = waiting.world.get(waiting.world.find(Hunter), Position);
  waiting.step(2 * HEAD_START);
  expect(waiting.world.get(waiting.world.find(Hunter), Position)).toEqual(lair);

  const game = await openHunt();
  const visited = new Set();
  for (let tick = 0; tick < 600; tick++) {
    game.step();
    const { x, z } = game.world.get(game.hunter(), Position);
    expect(isWallAt(game.layout().maze, x, z)).toBe(false);
    visited.add(tileAt(game.layout().maze, x, z));
  }
  expect(visited.size).toBeGreaterThan(8);
});

test.each([
  [HEARING, 1],
  [HEARING + 1, 0],
])('with the player %d steps away, chasing is %d', async (steps, chasing) => {
  const game = await openHunt();
  game.comeWithin(steps);
  game.step();
  expect(game.world.get(game.hunter(), Hunter).chasing).toBe(chasing);
});

test('past par it knows where the player is, but is still slower than walking', async () => {
  const game = await openHunt();
  game.world.resource(Attempt).clock = game.status().par + 1;
  game.step();
  expect(game.texts()).toContain('It knows where you are');
  const ticks = game.stepUntil(game.isCaught);
  expect(ticks).toBeLessThan(game.layout().route.length / FURY_SPEED);
  expect(FURY_SPEED).toBeLessThan(WALK_SPEED);
});

test('being caught costs a life and sends the player back, and the third time ends the game', async () => {
  const game = await openHunt();
  const start = game.layout().maze.start;
  for (const lives of [2, 1, 0]) {
    expect(tileAt(game.layout().maze, game.place().x, game.place().z)).toBe(start);
    game.press('ArrowUp');
    game.comeWithin(2);
    game.stepUntil(game.isCaught, 400);
    expect(game.events(Died)).toHaveLength(1);
    expect(game.status()).toMatchObject({ lives, finished: false });
    game.step(INTERLUDE);
  }
  expect(game.status()).toMatchObject({ finished: true, won: false });
  expect(game.events(HighScore), 'a run that skips levels sets no record').toEqual([]);
});

test('a flare stuns a hunter that is near, so that it can be passed, and then needs to recharge', async () => {
  const game = await openHunt();
  game.comeWithin(3);
  game.stepUntil(() => distanceTo(game.world, game.hunter()) < 1.5);
  game.press('Space');
  const { x, z } = game.world.get(game.hunter(), Position);
  game.goTo(tileAt(game.layout().maze, x, z));
  game.step(STUN_TICKS - 10);
  expect(game.isCaught()).toBe(false);
  game.press('Space');
  expect(game.world.resource(Attempt).recharge).toBe(RECHARGE_TICKS - STUN_TICKS + 9);
  game.stepUntil(game.isCaught, 30);
});

test('a flare does not reach a hunter that is far, and a gem recharges it', async () => {
  const game = await openHunt();
  game.press('Space');
  expect(game.world.get(game.hunter(), Hunter).rest).toBe(0);
  expect(game.texts()).toContain('Charging');
  game.goTo(game.layout().gems[0]);
  game.step();
  expect(game.texts()).toContain('Flare');
});
