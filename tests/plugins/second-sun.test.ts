import { GravityWell, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import secondSun from '../../src/plugins/second-sun.ts';
import * as parts from '../../src/scenes/spacewar/components.ts';
import { openDuel, openStillDuel, place } from '../scenes/spacewar/arrange.ts';
import { playRounds, summarise } from '../scenes/spacewar/duel.ts';

const plugins = [secondSun];

test('the second sun is off until it is switched on', async () => {
  expect((await openDuel()).world.query(GravityWell)).toHaveLength(1);
  expect((await openDuel({}, { plugins })).world.query(GravityWell)).toHaveLength(2);
});

test('the second sun pulls and burns', async () => {
  const { game, world, wedge } = await openStillDuel({}, { plugins });
  const { x, z } = world.get(world.query(GravityWell)[1], Position);
  place(world, wedge, { x: x + 100, z });
  game.step();
  expect(world.get(wedge, Velocity).x).toBeLessThan(0);
  game.stepUntil(() => !world.isAlive(wedge), 200);
  expect(world.get(wedge, parts.Ship).fate).toBe('sun');
});

test('the strongest pilot keeps out of both suns', async () => {
  expect(summarise(await playRounds(parts, { wedge: 'hard', needle: 'easy', rounds: 20, plugins })).burnt).toBe(0);
});
