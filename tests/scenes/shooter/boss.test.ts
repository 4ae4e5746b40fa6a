import { Enemy, Gun, HighScore } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { Boss, Life, Scroll, Stock } from '../../../src/scenes/shooter/components.ts';
import { damage } from '../../../src/scenes/shooter/systems/damage.ts';
import { enemyBullets } from '../../../src/scenes/shooter/systems/enemy-fire.ts';
import { actOf, motionOf, openBossFight, protectShip, shotsOf, tap, xOf } from './arrange.ts';

async function openSweep(stage, settings) {
  const fight = await openBossFight(stage, settings);
  protectShip(fight.world);
  fight.game.stepUntil(() => actOf(fight.world) === 'boss');
  return fight;
}

test('in the first stage spawning stops at scroll 500, and the boss comes once the field is clear', async () => {
  const { world, step } = await openScene('shooter');
  protectShip(world);
  let lastSpawnAt = 0;
  while (world.find(Boss) === undefined) {
    if (world.query(Enemy).some((enemy) => world.age(enemy) === 1)) lastSpawnAt = world.resource(Scroll).line;
    step();
  }
  expect(lastSpawnAt).toBeGreaterThan(490);
  expect(lastSpawnAt).toBeLessThan(500);
  expect(world.resource(Scroll).line).toBeGreaterThan(510);
  expect(world.query(Enemy)).toEqual([world.find(Boss)]);
});

test('neither side attacks while the boss descends', async () => {
  const { game, world, boss } = await openBossFight(0);
  game.hold('fire');
  tap(game, 'bomb');
  while (actOf(world) === 'descent') {
    expect([...shotsOf(world), ...enemyBullets(world)]).toEqual([]);
    game.step();
  }
  expect(world.resource(Stock).bombs).toBe(3);
  game.step(80);
  expect(world.get(boss, Life).left).toBeLessThan(world.get(boss, Life).full);
  expect(enemyBullets(world)).not.toEqual([]);
});

test('the first boss then sweeps x ±3 at 0.1', async () => {
  const { game, world, boss } = await openSweep(0);
  const places = Array.from({ length: 300 }, () => {
    game.step();
    expect(Math.abs(motionOf(world, boss).x)).toBe(0.1);
    return xOf(world, boss);
  });
  expect(Math.min(...places)).toBeCloseTo(-3, 9);
  expect(Math.max(...places)).toBeCloseTo(3, 9);
});

test.each([
  [0, 'Warden', 2],
  [1, 'Crucible', 3],
  [2, 'Eclipse', 3],
])('stage %d ends in %s, with a life bar and %d phases of different fire', async (stage, name, phases) => {
  const { game, world, boss } = await openSweep(stage);
  const patterns = new Set();
  for (let phase = 1; phase <= phases; phase++) {
    game.step();
    expect(world.get(boss, Boss).phase).toBe(phase);
    expect(game.hud().find(({ label }) => label === name).bar).toBeCloseTo(1 - (phase - 1) / phases, 2);
    patterns.add(JSON.stringify(world.query(Gun).map((turret) => world.get(turret, Gun).count)));
    game.stepUntil(() => enemyBullets(world).length > 0, 60);
    damage(world, boss, Math.ceil(world.get(boss, Life).full / phases) + 1);
  }
  game.step();
  expect(patterns.size).toBe(phases);
  expect(actOf(world)).toBe('clear');
  expect([...world.query(Gun), ...enemyBullets(world)]).toEqual([]);
});

test('the last boss leads to victory, with a bonus for lives and bombs', async () => {
  const { game, world, boss } = await openSweep(2);
  damage(world, boss, Number.MAX_SAFE_INTEGER);
  game.stepUntil(() => game.status().finished, 400);
  const score = 20_000 + 3 * 10_000 + 3 * 2000;
  expect(game.status()).toMatchObject({ won: true, score });
  expect(game.events(HighScore)).toMatchObject([{ table: 'normal', value: score }]);
});

test('a harder game has more and faster bullets', async () => {
  const fires = [];
  for (const difficulty of ['easy', 'normal', 'hard']) {
    const { game, world } = await openSweep(0, { options: { difficulty } });
    game.step(300);
    const { fired, speed } = world.get(world.find(Gun), Gun);
    fires.push({ fired, speed });
  }
  for (const key of ['fired', 'speed']) {
    expect(fires[0][key]).toBeLessThan(fires[1][key]);
    expect(fires[1][key]).toBeLessThan(fires[2][key]);
  }
});
