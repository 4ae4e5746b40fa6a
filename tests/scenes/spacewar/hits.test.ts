import { Bullet, Burst, DEGREE, Position, Sound, Velocity } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARENA_REACH } from '../../../src/scenes/spacewar/arena.ts';
import { Ship } from '../../../src/scenes/spacewar/components.ts';
import { hullAt, POINT, timeOfTouch } from '../../../src/scenes/spacewar/hulls.ts';
import { doom, openDuel, openStillDuel, place, shoot } from './arrange.ts';

test.for([
  [19.99, false],
  [20, true],
])('at %f from the centre of the sun, that a ship lives is %s', async ([x, lives]) => {
  const { game, world, wedge } = await openStillDuel();
  place(world, wedge, { x });
  game.step();
  expect(world.isAlive(wedge)).toBe(lives);
});

test('no ship is fast enough to fly through the sun', async () => {
  const { game, world, wedge } = await openStillDuel();
  place(world, wedge, { x: -100, velocityX: 200 });
  game.step();
  expect(world.get(wedge, Ship).fate).toBe('sun');
});

test("gravity stays finite at the sun's centre", async () => {
  const { game, world, wedge } = await openDuel();
  place(world, wedge, {});
  game.step();
  expect(world.get(wedge, Velocity)).toEqual({ x: 0, y: 0, z: 0 });
  expect(world.get(wedge, Ship).fate).toBe('sun');
});

test('a bullet inside a hull wrecks the ship with sparks and an explosion, and is spent', async () => {
  const { game, world, needle } = await openStillDuel();
  const bullet = doom(world, needle);
  game.step();
  expect([world.isAlive(needle), world.isAlive(bullet)]).toEqual([false, false]);
  expect(game.events(Burst)).toMatchObject([{ x: 300, z: -200 }]);
  expect(game.events(Sound).filter(({ name }) => name === 'spacewar.explosion')).toHaveLength(1);
});

test.for([
  ['inside the nose', 28, 0, 0, false],
  ['beside the nose', 28, 3, 0, true],
  ['inside a fin', -22, 15.5, 0, false],
  ['between the fins', -21, 0, 0, true],
  ['where the nose was before a quarter turn', 28, 0, 90, true],
  ['where the nose is after a quarter turn', 0, -28, 90, false],
])("hits use the hull's real outline: a bullet %s", async ([, x, z, degrees, lives]) => {
  const { game, world, wedge } = await openStillDuel();
  place(world, wedge, { x: 200, z: 200, angle: degrees * DEGREE });
  shoot(world, { x: 200 + x, z: 200 + z });
  game.step();
  expect(world.isAlive(wedge)).toBe(lives);
});

test.for([5, 50, 400, 900])('a bullet at speed %i does not pass through a hull', async (speed) => {
  const { game, world, needle } = await openStillDuel();
  shoot(world, { x: 320, z: -200 - speed / 2 }, { z: speed });
  game.step();
  expect(world.get(needle, Ship).fate).toBe('torpedo');
});

test('a bullet hits the part of a hull that lies across the edge', async () => {
  const { game, world, wedge } = await openStillDuel();
  place(world, wedge, { x: ARENA_REACH - 5, z: 100 });
  shoot(world, { x: 15 - ARENA_REACH, z: 100 });
  game.step();
  expect(world.isAlive(wedge)).toBe(false);
});

test('one bullet wrecks only the first ship in its way', async () => {
  const { game, world, wedge, needle } = await openStillDuel();
  place(world, wedge, { x: 200, z: 200 });
  place(world, needle, { x: 200, z: 100 });
  shoot(world, { x: 200, z: 50 }, { z: 200 });
  game.step();
  expect([world.isAlive(wedge), world.isAlive(needle)]).toEqual([true, false]);
});

test("a ship's own torpedo counts once it has left", async () => {
  const { game, world, wedge } = await openStillDuel();
  game.hold('fire');
  game.step(5);
  world.set(wedge, Position, world.get(world.find(Bullet), Position));
  game.step();
  expect(world.get(wedge, Ship).fate).toBe('torpedo');
});

test.for([
  ['nose in nose', { x: 200 }, { x: 259, angle: Math.PI }, false],
  ['nose to nose', { x: 200 }, { x: 261, angle: Math.PI }, true],
  ['side by side', { x: 200 }, { x: 200, z: 34 }, true],
  ['across the edge', { x: ARENA_REACH - 10 }, { x: 10 - ARENA_REACH }, false],
  ['through each other in one tick', { x: 100, velocityX: 200 }, { x: 300, velocityX: -200 }, false],
])('ships die when their hulls overlap: %s', async ([, first, second, live]) => {
  const { game, world, wedge, needle } = await openStillDuel();
  place(world, wedge, first);
  place(world, needle, second);
  game.step();
  expect([world.isAlive(wedge), world.isAlive(needle)]).toEqual([live, live]);
});

function isInside(plate, x, z) {
  const turns = plate.map((a, i) => {
    const b = plate[(i + 1) % plate.length];
    return (b.x - a.x) * (z - a.z) - (b.z - a.z) * (x - a.x);
  });
  return turns.every((turn) => turn > -1e-6) || turns.every((turn) => turn < 1e-6);
}

test('a swept point first touches a hull where small steps first find it inside', () => {
  const near = fc.integer({ min: -6000, max: 6000 }).map((hundredths) => hundredths / 100 + 0.001);
  const check = (side, angle, x, z, toX, toZ) => {
    const hull = hullAt(side, angle);
    const isHitAt = (time) => hull.some((plate) => isInside(plate, x + (toX - x) * time, z + (toZ - z) * time));
    const time = timeOfTouch(hull, POINT, { x, z, velocityX: toX - x, velocityZ: toZ - z });
    const earlier = Array.from({ length: 200 }, (_, i) => i / 200).filter((each) => each < time - 1e-4);
    return !earlier.some(isHitAt) && (time > 1 || isHitAt(time));
  };
  fc.assert(fc.property(fc.constantFrom(0, 1), near, near, near, near, near, check), { numRuns: 300 });
});
