import { Died, Enemy, HighScore, Player } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { Stock } from '../../../src/scenes/shooter/components.ts';
import { enemyBullets } from '../../../src/scenes/shooter/systems/enemy-fire.ts';
import { actOf, openBossFight, openEmptyField, spawnBullet, spawnTarget } from './arrange.ts';

const isDead = (world) => world.find(Player) === undefined;

test.each([
  ['an enemy', spawnTarget],
  ["an enemy's bullet", spawnBullet],
])('%s kills the player, which costs a life', async (_, spawn) => {
  const { world, step, status, events } = await openEmptyField();
  const ship = world.find(Player);
  spawn(world, 0, 0.3);
  step();
  expect(events(Died)).toMatchObject([{ entity: ship }]);
  expect(status().lives).toBe(2);
});

test('the hit box is small: a bullet that passes 0.21 from the middle misses, and one at 0.19 hits', async () => {
  const { world, step } = await openEmptyField();
  spawnBullet(world, 0.21, 2);
  step(20);
  expect(isDead(world)).toBe(false);
  spawnBullet(world, 0.19, 2);
  step(20);
  expect(isDead(world)).toBe(true);
});

test("the player's death removes small enemies and their bullets, and none appears until the respawn", async () => {
  const { world, step, stepUntil } = await openScene('shooter');
  stepUntil(() => isDead(world));
  let ticks = 0;
  for (; isDead(world); ticks++) {
    expect([...world.query(Enemy), ...enemyBullets(world)]).toEqual([]);
    step();
  }
  expect(ticks).toBe(90);
  stepUntil(() => world.find(Enemy) !== undefined, 60);
});

test("a boss outlives the player's death, and holds fire until the respawn", async () => {
  const { game, world, boss } = await openBossFight(0);
  game.stepUntil(() => isDead(world));
  expect(actOf(world)).toBe('boss');
  while (isDead(world)) {
    expect(enemyBullets(world)).toEqual([]);
    game.step();
  }
  expect(world.isAlive(boss)).toBe(true);
  game.stepUntil(() => enemyBullets(world).length > 0, 120);
});

test('a new ship is safe for 180 ticks, has its bombs again, and one power level less', async () => {
  const { world, step, stepUntil } = await openEmptyField();
  Object.assign(world.resource(Stock), { bombs: 0, power: 3 });
  spawnTarget(world, 0, 0);
  step();
  stepUntil(() => !isDead(world));
  expect(world.resource(Stock)).toMatchObject({ bombs: 3, power: 2 });
  spawnTarget(world, 0, 0);
  expect(stepUntil(() => isDead(world))).toBe(181);
});

test.each(['easy', 'normal', 'hard'])(
  'on %s a player who does nothing loses, and the score is offered once',
  async (difficulty) => {
    const { stepUntil, step, status, events } = await openScene('shooter', { options: { difficulty } });
    stepUntil(() => status().finished, 3000);
    expect(status()).toMatchObject({ won: false, lives: 0 });
    expect(events(HighScore)).toMatchObject([{ table: difficulty, value: status().score }]);
    step(300);
    expect(events(HighScore)).toEqual([]);
  },
);

test('an unknown difficulty is refused', async () => {
  await expect(openScene('shooter', { options: { difficulty: 'brutal' } })).rejects.toThrow(
    '"easy", "normal" or "hard"',
  );
});
