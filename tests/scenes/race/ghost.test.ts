import { Position, pointAt, readCourse } from 'babylon-arcade';
import { beforeAll, expect, test } from 'vitest';
import { Racer } from '../../../src/scenes/race/components.ts';
import { createRecorder, loadGhost, playGhost, saveGhost } from '../../../src/scenes/race/ghost.ts';
import { lapTime } from '../../../src/scenes/race/race.ts';
import { bytesOf, circle, circuitText } from '../../levels/helpers.ts';
import { openRace, SMALL_RING } from './arrange.ts';

let ghost;
const driven = [];

beforeAll(async () => {
  const { game, world, car } = await openRace({ mode: 'time-trial' }, { level: SMALL_RING, autopilot: true });
  const record = createRecorder();
  while (!ghost) {
    game.step();
    ghost = record(world);
    const time = lapTime(world, car);
    if (!ghost && time > 0) driven.push({ time, ...world.get(car, Position), ...world.get(car, Racer) });
  }
});

const ring = (points) => readCourse(bytesOf(circuitText(points)));

test('a ghost drives where the car drove, and its gap to that lap is nothing', () => {
  const playback = playGhost(ghost, ghost.course);
  expect(driven.length).toBeGreaterThan(200);
  for (const { time, x, z, distance } of driven) {
    const pose = playback.poseAt(time);
    expect(Math.hypot(pose.x - x, pose.z - z)).toBeLessThan(0.05);
    expect(playback.timeAt(distance)).toBeCloseTo(time, 1);
  }
});

test('a ghost is found for the same road read differently, and starts at that reading’s line', async () => {
  const storage = new Map();
  await saveGhost(storage, ghost);
  const points = circle(40.1, 100);
  const again = await ring([...points.slice(25), ...points.slice(0, 25)]);
  expect(again.id).not.toBe(ghost.course.id);
  expect(await loadGhost(storage, again)).toBe(ghost);
  const [pose, line] = [playGhost(ghost, again).poseAt(0), pointAt(again, 0)];
  expect(Math.hypot(pose.x - line.x, pose.z - line.z)).toBeLessThan(again.width / 2);
});

test('no ghost is found for another road, or the same one backward', async () => {
  const storage = new Map();
  await saveGhost(storage, ghost);
  expect(await loadGhost(storage, await ring(circle(60, 100)))).toBeUndefined();
  expect(await loadGhost(storage, await ring(circle(40, 100).reverse()))).toBeUndefined();
});

test.for([{ format: 2 }, { poses: null }, { time: Number.NaN }])('a ghost with %o is passed over', async (change) => {
  const storage = new Map();
  await saveGhost(storage, { ...ghost, ...change });
  expect(await loadGhost(storage, ghost.course)).toBeUndefined();
});

test('no ghost is found for a look-alike: the same ring with a bulge, or a little wider', async () => {
  const storage = new Map();
  await saveGhost(storage, ghost);
  const { course } = ghost;
  const bulge = (value, i) => (i > 20 && i < 30 ? value * (1 + (0.18 * course.width) / (course.length / 6.28)) : value);
  for (const change of [
    { x: course.x.map(bulge), z: course.z.map(bulge) },
    { halfWidth: course.halfWidth.map((half) => 1.3 * half) },
  ]) {
    expect(await loadGhost(storage, { ...course, ...change, id: 'another' })).toBeUndefined();
  }
});

test('a variant of the rules has a ghost of its own', async () => {
  const storage = new Map();
  await saveGhost(storage, ghost, 'barriers=false');
  expect(await loadGhost(storage, ghost.course)).toBeUndefined();
  expect(await loadGhost(storage, ghost.course, 'barriers=false')).toBe(ghost);
});
