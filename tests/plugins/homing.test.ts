import { expect, test } from 'vitest';
import homing from '../../src/plugins/homing.ts';
import { motionOf, openEmptyField, spawnBullet, spawnTarget, tap } from '../scenes/shooter/arrange.ts';

test.each([
  ['with the plugin, shots find', [homing], 50],
  ['without it, they miss', [], 0],
])('%s an enemy off to one side', async (_, plugins, score) => {
  const game = await openEmptyField({ plugins });
  spawnTarget(game.world, 3, 12);
  const bullet = spawnBullet(game.world, -3, 12);
  tap(game, 'fire');
  game.step(25);
  expect(game.status().score).toBe(score);
  expect(motionOf(game.world, bullet).x).toBe(0);
});
