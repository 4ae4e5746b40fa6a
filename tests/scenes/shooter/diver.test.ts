import { Bullet, Collider, Enemy, Heading, Look, Player, Position, Score, Velocity } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { Diver, Life, Run } from '../../../src/scenes/shooter/components.ts';
import { LOOKS } from '../../../src/scenes/shooter/looks.ts';
import { spawnDiver } from '../../../src/scenes/shooter/systems/enemies.ts';
import { enemyBullets } from '../../../src/scenes/shooter/systems/enemy-fire.ts';
import { aheadOf } from '../../../src/scenes/shooter/systems/field.ts';
import { motionOf, openEmptyField, place, protectShip, xOf } from './arrange.ts';

/** A diver at (x, ahead) from a player in the middle of the lane, which turns in the next tick. */
async function turningDiver(x, ahead) {
  const game = await openEmptyField();
  place(game.world, game.world.find(Player), 0, 3);
  const diver = place(game.world, spawnDiver(game.world), x, 3 + ahead);
  game.step();
  return { ...game, diver };
}

test('a diver has radius 0.5 and life 1, and a shot kills it for 50 points', async () => {
  const { world, hold, stepUntil, status } = await openEmptyField();
  const diver = place(world, spawnDiver(world), 0, 8);
  expect(world.get(diver, Collider).radius).toBe(0.5);
  expect(world.get(diver, Life).left).toBe(1);
  expect(world.get(diver, Score).points).toBe(50);
  hold('fire');
  stepUntil(() => !world.has(diver, Diver), 7);
  expect(status().score).toBe(50);
});

test('a diver appears with chance 13/100 a tick, 40 ahead, at x uniform in [-4, 4)', async () => {
  const { world, step } = await openScene('shooter');
  const ticks = 8000;
  const places = [];
  while (world.tick < ticks) {
    world.resource(Run).since = world.tick;
    step();
    for (const diver of world.query(Diver)) {
      expect(aheadOf(world, diver)).toBeCloseTo(40, 6);
      places.push(xOf(world, diver));
      world.destroy(diver);
    }
  }
  expect(Math.abs(places.length / ticks - 0.13)).toBeLessThan(0.01);
  expect(places.every((x) => x >= -4 && x < 4)).toBe(true);
  for (const from of [-4, -2, 0, 2]) {
    expect(places.filter((x) => x >= from && x < from + 2).length / places.length).toBeCloseTo(1 / 4, 1);
  }
});

test('divers appear only while fewer than 10 enemies exist', async () => {
  const { world, step } = await openScene('shooter');
  protectShip(world);
  let most = 0;
  while (world.tick < 2000) {
    const before = world.query(Enemy).length;
    step();
    if (world.query(Diver).some((diver) => world.age(diver) === 1)) most = Math.max(most, world.query(Enemy).length);
    expect(world.query(Diver).length).toBeLessThanOrEqual(Math.min(before + 1, 10));
  }
  expect(most).toBe(10);
});

test('a diver flies straight back at 0.3, so it closes at 0.5', async () => {
  const { world, step } = await openEmptyField();
  const diver = spawnDiver(world);
  expect(world.get(diver, Velocity)).toEqual({ x: 0, y: 0, z: 0.3 });
  step(20);
  expect(aheadOf(world, diver)).toBeCloseTo(30, 9);
});

test('every 8th tick of its life, with chance 1/2, a diver steers at 0.1 toward the player', async () => {
  const { world, step } = await openEmptyField();
  step(3);
  const divers = Array.from({ length: 200 }, (_, i) => place(world, spawnDiver(world), i % 2 ? 3 : -3, 40));
  // The game spawns a diver at the end of a tick, so it first steers at age 1.
  step();
  for (let age = 1; age <= 32; age++) {
    for (const diver of divers) world.set(diver, Velocity, { x: 0 });
    step();
    const steering = divers.filter((diver) => motionOf(world, diver).x !== 0);
    if (age % 8 > 0) expect(steering).toEqual([]);
    else expect(Math.abs(steering.length / divers.length - 1 / 2)).toBeLessThan(0.12);
    for (const diver of steering) expect(motionOf(world, diver).x).toBe(-0.1 * Math.sign(xOf(world, diver)));
  }
});

test.each([-2, 2])('less than 5 ahead, a diver at x = %d turns: 2.0 ahead and 0.1 away', async (x) => {
  const early = await turningDiver(x, 5.01);
  expect(early.world.get(early.diver, Velocity).z).toBe(0.3);
  const { world, diver } = await turningDiver(x, 4.99);
  expect(world.get(diver, Velocity)).toEqual({ x: 0.1 * Math.sign(x), y: 0, z: -2 });
});

test.each([
  [2, 3],
  [-2, 3],
  [2, -2],
  [-2, -2],
])('from (%d, %d) it fires a symmetric fan whose middle bullet hits a player who holds still', async (x, ahead) => {
  const { world, stepUntil } = await turningDiver(x, ahead);
  const bullets = enemyBullets(world);
  const aim = Math.atan2(-ahead, -x);
  const fan = [-0.3, 0, 0.3].map((turn) => ({
    x: expect.closeTo(0.2 * Math.cos(aim + turn), 9),
    ahead: expect.closeTo(0.2 * Math.sin(aim + turn), 9),
  }));
  expect(bullets.map((bullet) => motionOf(world, bullet))).toEqual(fan);
  const ticks = stepUntil(() => world.find(Player) === undefined, 30);
  expect(ticks).toBe(Math.ceil((Math.hypot(x, ahead) - 0.2) / 0.2) - 1);
});

test('a diver fires only once, and its bullets fly straight and outlive it', async () => {
  const { world, step, diver } = await turningDiver(3, 4.9);
  const bullets = enemyBullets(world);
  const flightOf = (bullet) => [world.get(bullet, Velocity), world.get(bullet, Heading)];
  const flights = bullets.map(flightOf);
  step(22);
  expect(world.has(diver, Position)).toBe(false);
  expect(enemyBullets(world)).toEqual(bullets);
  expect(bullets.map(flightOf)).toEqual(flights);
  expect(world.get(bullets[0], Bullet).owner).toBeUndefined();
});

test('a diver has 4 frames and its bullet 2, of 4 ticks each, from one sheet; the bullet hits with 0.1', async () => {
  const { world, diver } = await turningDiver(3, 4);
  const [bullet] = enemyBullets(world);
  const [diverLook, bulletLook] = [diver, bullet].map((entity) => LOOKS[world.get(entity, Look).name]);
  expect(new Set(diverLook.frames).size).toBe(4);
  expect(new Set(bulletLook.frames).size).toBe(2);
  expect(diverLook).toMatchObject({ ticksPerFrame: 4, radius: 0.5 });
  expect(bulletLook).toMatchObject({ ticksPerFrame: 4, radius: [0.1, 0.15], sprite: diverLook.sprite });
  expect(world.get(bullet, Collider).radius).toBe(0.1);
});
