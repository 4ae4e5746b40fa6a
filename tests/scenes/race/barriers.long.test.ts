import { BORDER_WIDTH, Heading, Position, pointAt, Velocity } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bumped, CAR_WIDTH, Car, Driver, Racer, Tumbling } from '../../../src/scenes/race/components.ts';
import { TOP_SPEED } from '../../../src/scenes/race/physics.ts';
import { randomCoursePng } from '../../levels/draw.ts';
import { arrive, hudTexts, openAlone, openRace, placeOf, RING } from './arrange.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

function isInsideBarriers(world, car) {
  const { offset, halfWidth } = placeOf(world, car);
  return Math.abs(offset) < halfWidth - BORDER_WIDTH;
}

test.for([-1, 1])('the HUD says "Off course!" on the border and beyond it, on side %i', async (side) => {
  const { game, world, car, course } = await openAlone({ barriers: false });
  const touching = course.width / 2 - 1.3 - CAR_WIDTH / 2;
  const warnsAt = (offset) => {
    arrive(world, car, { along: 50, offset: side * offset });
    game.step(2);
    return hudTexts(game).includes('Off course!');
  };
  expect([0, touching - 0.1, touching + 0.1, course.width].map(warnsAt)).toEqual([false, false, true, true]);
});

test('with barriers off, the car drives on over the border', async () => {
  const { game, world, car } = await openAlone({ barriers: false });
  arrive(world, car, { along: 50, turn: 1.5, speed: 1 });
  game.step(40);
  expect(placeOf(world, car).onRoad).toBe(false);
  expect(game.status().crashes).toBe(0);
});

test('a scrape slows the car, and is no crash', async () => {
  const speedAfter = async (offset) => {
    const { game, world, car } = await openAlone();
    arrive(world, car, { along: 50, offset, turn: -0.15, speed: 1 });
    game.step(30);
    expect(game.status().crashes).toBe(0);
    return game.status().speed;
  };
  expect(await speedAfter(-6)).toBeLessThan(0.9 * (await speedAfter(4)));
});

test('a hard hit is a crash: the car tumbles, and comes back at the ideal point of where it left the road', async () => {
  const { game, world, car, course } = await openAlone();
  arrive(world, car, { along: 50, turn: 1.2, speed: 1 });
  game.stepUntil(() => world.has(car, Tumbling), 30);
  const { distance } = world.get(car, Racer);
  expect(placeOf(world, car).along).toBeCloseTo(distance, 0);
  game.step(10);
  expect(world.get(car, Position).y).toBeGreaterThan(0.5);
  expect(hudTexts(game)).toContain('Crash!');

  game.stepUntil(() => !world.has(car, Tumbling), 120);
  const { x, z, heading } = pointAt(course, distance);
  expect(world.get(car, Position)).toEqual({ x, y: 0, z });
  expect(world.get(car, Heading).angle).toBe(heading);
  expect(game.status()).toMatchObject({ crashes: 1, speed: 0 });
});

test('no car passes through a barrier at any speed', async () => {
  const { game, world, car, course } = await openRace({ mode: 'time-trial', course: 'switchback' });
  const launch = fc.record({
    along: between(0, course.length),
    turn: between(-Math.PI, Math.PI),
    speed: between(0, 900),
  });
  const staysInside = (at) => {
    world.remove(car, Tumbling);
    arrive(world, car, at);
    game.step(3);
    return isInsideBarriers(world, car);
  };
  fc.assert(fc.property(launch, staysInside), { numRuns: 200 });
});

test('cars bump each other, and pass on their speed', async () => {
  const { game, world, car } = await openRace({}, { level: RING });
  const [other] = world.query(Driver);
  world.remove(other, Driver);
  arrive(world, car, { along: 200, speed: 0.8 });
  arrive(world, other, { along: 210 });
  game.step(20);
  expect(game.events(Bumped).length).toBeGreaterThan(0);
  expect(world.get(other, Car).speed).toBeGreaterThan(world.get(car, Car).speed);
  expect(placeOf(world, other).along).toBeGreaterThan(placeOf(world, car).along + 2);
});

test('the respawn key is shown when the car is stuck, and puts it on the road', async () => {
  const { game, world, car } = await openAlone();
  const isShown = () => game.hud().some(({ action }) => action === 'respawn');
  arrive(world, car, { along: 50, offset: 5, turn: 1.5 });
  expect(isShown()).toBe(false);
  game.stepUntil(isShown, 180);
  game.hold('respawn');
  game.step();
  expect(placeOf(world, car).offset).toBeCloseTo(0, 2);
  expect(world.get(car, Velocity)).toEqual({ x: 0, y: 0, z: 0 });
  expect(isShown()).toBe(false);
});

test('on random loops the autopilot finishes at 40% of top speed or more, and no car gets beyond a barrier', async () => {
  const finishes = async (seed, road) => {
    const level = { name: 'loop.png', bytes: randomCoursePng(seed, { road }) };
    const game = await openScene('race', { seed, level, autopilot: true });
    const { world } = game;
    let escapes = 0;
    const ticks = game.stepUntil(() => {
      escapes += world.query(Car).filter((car) => !isInsideBarriers(world, car)).length;
      return game.status().finished;
    });
    expect(escapes).toBe(0);
    expect((3 * world.level().length) / ticks).toBeGreaterThan(0.4 * TOP_SPEED);
  };
  await fc.assert(fc.asyncProperty(fc.nat(1e6), fc.integer({ min: 14, max: 30 }), finishes), { numRuns: 5 });
});
