import { Hit, locate, OnCourse, Position, pointAt } from 'babylon-arcade';
import { describe, expect, test } from 'vitest';
import { DECK_THICKNESS, locateByHeight, rampNear } from '../../../src/scenes/race/bridges.ts';
import { Bumped, Chase, Driver, Racer, Tumbling } from '../../../src/scenes/race/components.ts';
import { gapAlong } from '../../../src/scenes/race/race.ts';
import { snapCamera } from '../../../src/scenes/race/systems/camera.ts';
import { bytesOf, circle, circuitText } from '../../levels/helpers.ts';
import { arrive, hudTexts, openAlone, openRace } from './arrange.ts';

const levelOf = (points) => ({ name: 'crossing.csv', bytes: bytesOf(circuitText(points)) });
const EIGHT = levelOf(circle(1, 200).map(([cos, sin]) => [200 * cos, 200 * sin * cos]));
/** Three stretches pass through its middle, one above the other. */
const CLOVER = levelOf(
  circle(1, 300).map(([cos, sin]) => [70 * (cos + cos * cos - sin * sin), 70 * sin * (2 * cos - 1)]),
);

/** Moves a car to a place on the road, or on the ground beside it, at that height. */
function put(world, car, at) {
  arrive(world, car, at);
  const { y, halfWidth } = pointAt(world.level(), at.along);
  world.set(car, Position, { y: Math.abs(at.offset ?? 0) < halfWidth ? y : 0 });
}

/** The distance from the start at which the ramp up to the first bridge reaches a height. */
function rampAt(course, height) {
  let along = course.crossings[0].over;
  while (pointAt(course, along).y > height) along--;
  return along;
}

describe.for([
  ['a figure of eight', EIGHT],
  ['three levels', CLOVER],
])('on %s', ([, level]) => {
  test.for([true, false])('with barriers %s, each car keeps its stretch and the camera its view', async (barriers) => {
    const { game, world, car, course } = await openRace({ barriers }, { level, autopilot: true });
    const camera = world.find(Chase);
    const worst = { strayed: 0, offSurface: 0, inDeck: 0, highest: 0 };
    game.stepUntil(() => {
      for (const each of world.query(Racer)) {
        const { along } = world.get(each, OnCourse);
        worst.strayed = Math.max(worst.strayed, Math.abs(gapAlong(course, world.get(each, Racer).distance, along)));
        worst.offSurface = Math.max(worst.offSurface, Math.abs(world.get(each, Position).y - pointAt(course, along).y));
      }
      const eye = world.get(camera, Position);
      const { y } = world.get(car, Position);
      for (const { over } of course.crossings) {
        const deck = locate(course, eye.x, eye.z, over);
        if (deck.onRoad && eye.y > deck.y - DECK_THICKNESS - 0.5 && (y < deck.y - 3 || eye.y < deck.y + 1))
          worst.inDeck++;
      }
      worst.highest = Math.max(worst.highest, y);
      return game.status().laps === 1;
    });
    expect(worst).toEqual({ strayed: expect.closeTo(0), offSurface: 0, inDeck: 0, highest: Math.max(...course.y) });
  });
});

test('cars on different levels never touch', async () => {
  const { game, world, car, course } = await openRace({}, { level: EIGHT });
  const [{ over, under }] = course.crossings;
  const rival = world.find(Driver);
  world.remove(rival, Driver);
  put(world, car, { along: over - 5, speed: 0.5 });
  put(world, rival, { along: under - 5, speed: 0.5 });
  game.step(20);
  const involves = ({ entity, other }) => entity === car || other === car;
  expect([...game.events(Hit), ...game.events(Bumped)].filter(involves)).toEqual([]);
  expect(world.get(car, Racer).distance).toBeGreaterThan(over + 3);
  expect(world.get(rival, Racer).distance).toBeGreaterThan(under + 3);
});

test.for(['over', 'under'])('a car that crashes %s a bridge tumbles and returns on that level', async (pass) => {
  const { game, world, car, course } = await openAlone({}, EIGHT);
  const road = pointAt(course, course.crossings[0][pass]);
  put(world, car, { along: road.along, turn: Math.PI / 2, speed: 1 });
  game.stepUntil(() => world.has(car, Tumbling));
  const heights = [];
  game.stepUntil(() => {
    heights.push(world.get(car, Position).y - road.y);
    return !world.has(car, Tumbling);
  });
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...heights)).toBeLessThan(3);
  expect(world.get(car, Position).y).toBe(road.y);
  expect(world.get(car, OnCourse).along).toBeCloseTo(road.along, 0);
});

describe('without barriers', () => {
  const open = () => openAlone({ barriers: false }, EIGHT);

  test('the rails of a bridge still hold, and the border after it does not', async () => {
    const { game, world, car, course } = await open();
    put(world, car, { along: course.crossings[0].over, turn: 1.2, speed: 0.35 });
    game.step(60);
    expect(world.get(car, Position).y).toBe(6);
    expect(world.get(car, OnCourse).offset).toBeLessThan(course.width / 2);
    put(world, car, { along: 0 });
    game.step();
    expect(world.get(car, OnCourse).solid).toBe(0);
  });

  test('the wall of a ramp stops a car on the grass', async () => {
    const { game, world, car, course } = await open();
    put(world, car, { along: rampAt(course, 3), offset: 14, turn: -Math.PI / 2, speed: 1 });
    game.step(40);
    expect(world.get(car, Position).y).toBe(0);
    expect(world.get(car, OnCourse).offset).toBeGreaterThan(course.width / 2);
  });

  test('a car beneath its own deck is off course, and stops at the ramp', async () => {
    const { game, world, car, course } = await open();
    arrive(world, car, { along: rampAt(course, 5.5), turn: Math.PI, speed: 1 });
    game.step(40);
    expect(hudTexts(game)).toContain('Off course!');
    expect(world.get(car, Position).y).toBe(0);
    expect(pointAt(course, world.get(car, OnCourse).along).y).toBeCloseTo(5, 0);
  });

  test('a car that passes under a bridge on the verge misses nothing of the lap', async () => {
    const { game, world, car, course } = await open();
    const { under } = course.crossings[0];
    put(world, car, { along: under - 14, offset: 10, speed: 1.2 });
    game.step(45);
    expect(world.get(car, Racer).astray).toBe(0);
    expect(world.get(car, Racer).distance).toBeGreaterThan(under + 10);
  });

  test('the camera stays out of a ramp that the car has its back to', async () => {
    const { world, car, course } = await open();
    put(world, car, { along: rampAt(course, 4), offset: 11, turn: Math.PI / 2 });
    snapCamera(world);
    const { x, z } = world.get(world.find(Chase), Position);
    expect(rampNear(course, { x, y: 0, z }, 0.5)).toBeUndefined();
  });
});

test('a height tells the stretches of a crossing apart', async () => {
  const { course } = await openAlone({}, CLOVER);
  for (const along of course.crossings.flatMap(({ over, under }) => [over, under])) {
    expect(locateByHeight(course, pointAt(course, along + 1)).along).toBeCloseTo(along + 1, 0);
  }
});

test('the course "flyover" passes over and under itself by turns', async () => {
  const { course } = await openRace({ course: 'flyover' });
  const passes = course.crossings.flatMap(({ over, under }) => [over, under]).sort((a, b) => a - b);
  expect(passes.map((along) => pointAt(course, along).y).join(' ')).toMatch(/^(0 6 0 6 0 6|6 0 6 0 6 0)$/);
});
