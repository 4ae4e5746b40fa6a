import { expect, test } from 'vitest';
import { Tally } from '../../../src/scenes/shooter/components.ts';
import { damage } from '../../../src/scenes/shooter/systems/damage.ts';
import { openEmptyField, spawnBullet, spawnTarget, tap } from './arrange.ts';

function killTargets(world, count) {
  for (let i = 0; i < count; i++) damage(world, spawnTarget(world, 0, 20), 1);
}

test('a bullet that passes close by pays 20 for a graze, once; a far one pays nothing', async () => {
  const { world, step, status } = await openEmptyField();
  spawnBullet(world, 0.5, 2, 0.05);
  spawnBullet(world, -0.7, 2, 0.05);
  step(80);
  expect(status()).toMatchObject({ score: 20, lives: 3 });
});

test('every 25 kills in a chain raise the multiplier, up to 8', async () => {
  const { world, status, hud } = await openEmptyField();
  killTargets(world, 26);
  expect(status().score).toBe(25 * 50 + 100);
  killTargets(world, 200);
  expect(hud()).toContainEqual(expect.objectContaining({ label: 'Chain 226', value: '×8' }));
});

test('a chain ends after 120 ticks without a hit', async () => {
  const { world, stepUntil } = await openEmptyField();
  killTargets(world, 12);
  expect(stepUntil(() => world.resource(Tally).chain === 0)).toBe(120);
  expect(world.resource(Tally).bestChain).toBe(12);
});

test.each([
  ['a bomb', (game) => tap(game, 'bomb')],
  ['a death', (game) => spawnTarget(game.world, 0, 0)],
])('%s ends a chain', async (_, happen) => {
  const game = await openEmptyField();
  killTargets(game.world, 12);
  happen(game);
  game.step();
  expect(game.world.resource(Tally).chain).toBe(0);
});
