import { Position } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import * as parts from '../../../src/scenes/spacewar/components.ts';
import { HARD } from '../../../src/scenes/spacewar/pilot/skills.ts';
import { openDuel, openStillDuel, place, shoot } from './arrange.ts';
import { playRounds, summarise } from './duel.ts';

const { Launcher, Round } = parts;

test('over 100 rounds the strongest dies in the sun in under 5%, and wins 80% against the weakest', async () => {
  const { won, lost, burnt } = summarise(await playRounds(parts, { wedge: 'hard', needle: 'easy' }));
  expect(burnt).toBeLessThan(5);
  expect(won / (won + lost)).toBeGreaterThanOrEqual(0.8);
});

test.for([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s beats %s', async ([wedge, needle]) => {
  const { won, lost } = summarise(await playRounds(parts, { wedge, needle, rounds: 20 }));
  expect(won).toBeGreaterThan(2 * lost);
});

test.for(['easy', 'normal', 'hard'])('the %s pilot turns a fall from rest into an orbit', async (opponent) => {
  const { game, world, wedge, needle } = await openDuel({ opponent });
  place(world, wedge, { x: 512, z: 512 });
  place(world, needle, { x: 200, angle: Math.PI });
  world.set(needle, Launcher, { torpedoes: 0 });
  game.step(800);
  const { x, z } = world.get(needle, Position);
  expect(world.resource(Round).isDecided).toBe(false);
  expect(Math.hypot(x, z)).toBeGreaterThan(120);
  expect(Math.hypot(x, z)).toBeLessThan(360);
});

test('the strongest pilot leads a crossing target, and hits it with its first torpedo', async () => {
  const { game, world, wedge, needle } = await openStillDuel({ opponent: 'hard' });
  game.step(HARD.patience);
  place(world, needle, { x: 100, z: 300 });
  place(world, wedge, { x: 300, z: 380, velocityZ: -2.5, angle: Math.PI / 2 });
  world.set(needle, Launcher, { torpedoes: 1 });
  game.step(90);
  expect(world.resource(Round)).toMatchObject({ fate: 'torpedo', scorer: 1 });
});

test.for([
  ['hard', false],
  ['easy', true],
])('a torpedo flies straight at the %s pilot: that it hits is %s', async ([opponent, hits]) => {
  const { game, world, needle } = await openStillDuel({ opponent });
  place(world, needle, { x: 230 });
  world.set(needle, Launcher, { torpedoes: 0 });
  shoot(world, { x: 230, z: 300 }, { z: -4.5 });
  game.step(100);
  expect(world.resource(Round).isDecided).toBe(hits);
});

test('the autopilot wins a whole match with the controls alone', async () => {
  const game = await openScene('spacewar', { autopilot: true });
  game.stepUntil(() => game.status().finished);
  expect(game.status().won).toBe(true);
});
