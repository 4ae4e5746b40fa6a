import { Camera, Player, Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { Scroll } from '../../../src/scenes/shooter/components.ts';
import { aheadOf, LANE } from '../../../src/scenes/shooter/systems/field.ts';
import { motionOf, openEmptyField, shotsOf, spawnBullet, spawnTarget, tap, xOf } from './arrange.ts';

test('the field scrolls 0.2 a tick, and the player and the camera travel with it', async () => {
  const { world, step } = await openEmptyField();
  const camera = world.find(Camera);
  const before = { ...world.get(camera, Position), ...world.get(camera, Camera) };
  expect(aheadOf(world, world.find(Player))).toBeCloseTo(0, 9);
  step(100);
  expect(world.resource(Scroll).line).toBeCloseTo(20, 9);
  expect(world.get(world.find(Player), Position).z).toBeCloseTo(-20, 9);
  expect(world.get(camera, Position).z).toBeCloseTo(before.z - 20, 9);
  expect(world.get(camera, Camera).targetZ).toBeCloseTo(before.targetZ - 20, 9);
});

test('the field reaches more than 40 ahead, and whatever is out of it is removed', async () => {
  const { world, step } = await openEmptyField();
  const inside = spawnTarget(world, 0, 41);
  const outside = [
    spawnTarget(world, 0, 43),
    spawnTarget(world, 8, 10),
    spawnBullet(world, -8, 10),
    spawnBullet(world, 2, -5),
  ];
  step();
  expect(world.isAlive(inside)).toBe(true);
  expect(outside.filter((entity) => world.isAlive(entity))).toEqual([]);
});

test.each([
  ['ArrowLeft', 'ArrowUp', -LANE.halfWidth, LANE.ahead],
  ['KeyD', 'KeyS', LANE.halfWidth, -LANE.behind],
])('%s and %s move the player as far as a corner of its lane', async (first, second, x, ahead) => {
  const { world, step, hold } = await openEmptyField();
  hold(first);
  hold(second);
  step(200);
  expect(xOf(world, world.find(Player))).toBeCloseTo(x, 9);
  expect(aheadOf(world, world.find(Player))).toBeCloseTo(ahead, 9);
});

test('a diagonal is no faster than a straight line, and half a stick is half the speed', async () => {
  const { world, step, hold } = await openEmptyField();
  const speed = () => Math.hypot(...Object.values(motionOf(world, world.find(Player))));
  hold('right', { value: 0.5 });
  step();
  expect(speed()).toBeCloseTo(0.065, 9);
  hold('right');
  hold('up');
  step();
  expect(speed()).toBeCloseTo(0.13, 9);
});

test('the player fires straight ahead, also while moving', async () => {
  const game = await openEmptyField();
  game.hold('left');
  tap(game, 'Space');
  const motions = shotsOf(game.world).map((shot) => motionOf(game.world, shot));
  expect(motions).toEqual(Array(2).fill({ x: 0, ahead: expect.closeTo(0.9, 9) }));
});
