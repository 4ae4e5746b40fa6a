import { Look, Player, Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { Life, Stock } from '../../../src/scenes/shooter/components.ts';
import { enemyBullets } from '../../../src/scenes/shooter/systems/enemy-fire.ts';
import { spawnPrize } from '../../../src/scenes/shooter/systems/pickups.ts';
import { motionOf, openEmptyField, shotsOf, spawnBullet, spawnTarget, tap } from './arrange.ts';

test('focus slows the ship, shows its hit box, and fires', async () => {
  const { world, hold, step } = await openEmptyField();
  const marker = world.query(Look).find((entity) => world.get(entity, Look).name === 'shooter.hit-box');
  hold('right');
  step();
  expect(world.get(marker, Look).scale).toBe(0);
  hold('ShiftLeft');
  step();
  expect(motionOf(world, world.find(Player)).x).toBe(0.055);
  expect(world.get(marker, Look).scale).toBe(1);
  expect(world.get(marker, Position)).toEqual(world.get(world.find(Player), Position));
  expect(shotsOf(world)).toHaveLength(2);
});

test('each power-up adds a shot to the volley, up to five', async () => {
  const game = await openEmptyField();
  const volleys = Array.from({ length: 4 }, () => {
    const { x, z } = game.world.get(game.world.find(Player), Position);
    spawnPrize(game.world, 'power', x + 1, z - 1);
    game.step(30);
    tap(game, 'fire');
    return shotsOf(game.world).length;
  });
  expect(volleys).toEqual([3, 4, 5, 5]);
});

test('a bomb clears the bullets, hurts every enemy, and keeps the ship safe', async () => {
  const game = await openEmptyField();
  const { world } = game;
  const small = spawnTarget(world, 3, 20);
  const heavy = spawnTarget(world, -3, 10, 100);
  spawnBullet(world, 0, 0.3);
  tap(game, 'KeyX');
  expect(enemyBullets(world)).toEqual([]);
  expect(world.has(small, Life)).toBe(false);
  expect(world.get(heavy, Life).left).toBe(60);
  spawnBullet(world, 0, 3);
  game.step(30);
  expect(world.resource(Stock)).toMatchObject({ lives: 3, bombs: 2 });
});

test('holding the bomb key drops one bomb, and with none left it does nothing', async () => {
  const game = await openEmptyField();
  const { world } = game;
  game.hold('bomb');
  game.step(200);
  expect(world.resource(Stock).bombs).toBe(2);
  game.release('bomb');
  game.step();
  world.resource(Stock).bombs = 0;
  spawnBullet(world, 2, 9);
  tap(game, 'bomb');
  expect(enemyBullets(world)).toHaveLength(1);
  expect(world.resource(Stock).bombs).toBe(0);
});
