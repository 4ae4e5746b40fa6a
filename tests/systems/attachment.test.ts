import { Animated, Attached, DEGREE, Heading, Position, Tilt, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openStage } from '../render/stage.ts';

const near = (values) => Object.fromEntries(Object.entries(values).map(([key, each]) => [key, expect.closeTo(each)]));

test('an attached entity keeps its place on a parent that moves and turns', async () => {
  const { world, tick } = await openStage();
  const parent = world.spawn(Position(), Velocity({ x: 1 }), Heading({ angle: 90 * DEGREE }));
  const held = world.spawn(Attached({ parent, x: 2, y: 1, z: 3, angle: 0.5 }));
  tick();
  expect(world.get(held, Position)).toEqual(near({ x: 4, y: 1, z: -2 }));
  expect(world.get(held, Heading).angle).toBeCloseTo(90 * DEGREE + 0.5);
});

test('it tilts with its parent, unless its turning is its own', async () => {
  const { world, tick } = await openStage();
  const parent = world.spawn(Position(), Tilt({ pitch: 30 * DEGREE }));
  const sideways = world.spawn(Attached({ parent, angle: -90 * DEGREE }));
  const turret = world.spawn(Attached({ parent, x: 2, turns: 0 }), Heading({ angle: 2 }));
  tick();
  expect(world.get(sideways, Tilt)).toEqual(near({ pitch: 0, roll: 30 * DEGREE }));
  expect(world.get(turret, Position).y).toBeCloseTo(1);
  expect([world.get(turret, Heading).angle, world.has(turret, Tilt)]).toEqual([2, false]);
});

test('a chain follows, and dies, within one tick, whatever its ids', async () => {
  const { world, tick } = await openStage();
  const [tip, middle, root] = [world.spawn(), world.spawn(), world.spawn(Position(), Velocity({ x: 1 }))];
  world.add(tip, Attached({ parent: middle, x: 10 }));
  world.add(middle, Attached({ parent: root, x: 100 }));
  tick();
  expect(world.get(tip, Position).x).toBe(111);
  world.destroy(root);
  tick();
  expect(world.query()).toEqual([]);
});

test('entities that are attached to each other stop neither the game nor the picture', async () => {
  const { world, tick, poseAt } = await openStage();
  const one = world.spawn(Position({ x: 5 }));
  world.add(one, Attached({ parent: world.spawn(Attached({ parent: one })) }));
  tick();
  expect([world.query(Attached).length, poseAt(one, 1).x]).toEqual([2, 5]);
});

test('a clip’s time grows by its speed, and a restore takes it back', async () => {
  const { world, tick } = await openStage();
  const entity = world.spawn(Animated({ speed: 0.5 }));
  tick();
  const saved = world.snapshot();
  tick();
  expect(world.get(entity, Animated).time).toBe(1);
  world.restore(saved);
  expect(world.get(entity, Animated).time).toBe(0.5);
});
