import { Enemy, Look, Pickup, Player } from 'babylon-arcade';
import { expect, test } from 'vitest';
import {
  spawnGunship,
  spawnLancer,
  spawnMine,
  spawnSpinner,
  spawnWeavers,
} from '../../../src/scenes/shooter/systems/enemies.ts';
import { enemyBullets } from '../../../src/scenes/shooter/systems/enemy-fire.ts';
import { motionOf, openEmptyField, place, protectShip, xOf } from './arrange.ts';

async function facing(spawn) {
  const game = await openEmptyField();
  spawn(game.world);
  return { ...game, enemy: game.world.find(Enemy) };
}

test('a gunship fires at where a moving player is going', async () => {
  const { world, hold, step, stepUntil, enemy } = await facing(spawnGunship);
  place(world, enemy, 0, 12);
  step(87);
  hold('focus');
  hold('right');
  stepUntil(() => enemyBullets(world).length > 0, 5);
  expect(motionOf(world, enemyBullets(world)[0]).x).toBeGreaterThan(0.05);
});

test('a gunship that is shot down leaves a power-up', async () => {
  const { world, hold, stepUntil, enemy } = await facing(spawnGunship);
  place(world, enemy, 0, 12);
  hold('fire');
  stepUntil(() => world.find(Pickup) !== undefined, 120);
  expect(world.get(world.find(Pickup), Look).name).toBe('shooter.power');
});

test('a spinner fires all round, and leaves if it is let be', async () => {
  const { world, step, stepUntil } = await facing(spawnSpinner);
  protectShip(world);
  step(140);
  const quadrants = enemyBullets(world).map((bullet) => Object.values(motionOf(world, bullet)).map(Math.sign).join());
  expect(quadrants).toEqual(expect.arrayContaining(['1,1', '1,-1', '-1,1', '-1,-1']));
  stepUntil(() => world.find(Enemy) === undefined, 400);
});

test.each([
  ['stays in it is rammed', 0, 2],
  ['leaves it is not', 1, 3],
])('a lancer marks its lane, and a player who %s', async (_, right, lives) => {
  const { world, hold, stepUntil, status } = await facing(spawnLancer);
  stepUntil(() => world.query(Look).some((entity) => world.get(entity, Look).name === 'shooter.lane-mark'), 100);
  hold('right', { value: right });
  expect(stepUntil(() => world.find(Enemy) === undefined, 120)).toBeGreaterThan(60);
  expect(status().lives).toBe(lives);
});

test.each([
  ['is shot bursts into a ring', 1, 10],
  ['is let pass fires nothing', 0, 0],
])('a mine that %s', async (_, fire, bullets) => {
  const { world, hold, step, stepUntil, enemy } = await facing(spawnMine);
  protectShip(world);
  place(world, enemy, 0, 15);
  hold('fire', { value: fire });
  stepUntil(() => world.find(Enemy) === undefined, 200);
  step(10);
  expect(enemyBullets(world)).toHaveLength(bullets);
});

test('weavers wind across the field in a line of eight, and never fire', async () => {
  const { world, step, enemy } = await facing(spawnWeavers);
  place(world, world.find(Player), 4.5, 0);
  expect(world.query(Enemy)).toHaveLength(8);
  const places = Array.from({ length: 200 }, () => {
    step();
    expect(enemyBullets(world)).toEqual([]);
    return xOf(world, enemy);
  });
  expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(7);
});
