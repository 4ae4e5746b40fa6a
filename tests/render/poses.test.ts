import { DEGREE, Heading, Position, teleport, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openStage } from './stage.ts';

const still = (world) => world.spawn(Position({ x: 10, y: 20, z: 30 }), Heading());

test('a moving entity is drawn between its last two ticks', async () => {
  const { world, tick, poseAt } = await openStage();
  const entity = world.spawn(Position({ x: 10 }), Velocity({ x: 4, y: -8, z: 2 }));
  tick();
  expect(poseAt(entity, 0)).toEqual({ x: 10, y: 0, z: 0, angle: 0 });
  expect(poseAt(entity, 0.25)).toEqual({ x: 11, y: -2, z: 0.5, angle: 0 });
  expect(poseAt(entity, 1)).toEqual({ x: 14, y: -8, z: 2, angle: 0 });
});

test('a heading turns the shorter way', async () => {
  const { world, tick, poseAt } = await openStage();
  const entity = world.spawn(Position(), Heading({ angle: 170 * DEGREE }));
  tick(() => world.set(entity, Heading, { angle: -170 * DEGREE }));
  expect(Math.cos(poseAt(entity, 0.5).angle)).toBeCloseTo(-1, 12);
});

test('a respawn is not drawn as a journey or a turn, and the move after it is', async () => {
  const { world, tick, poseAt } = await openStage();
  const entity = still(world);
  tick(() => {
    teleport(world, entity, { x: 0, y: 0, z: 0 });
    world.set(entity, Heading, { angle: 2 });
  });
  expect(poseAt(entity, 0.5)).toEqual({ x: 0, y: 0, z: 0, angle: 2 });
  tick(() => world.set(entity, Position, { x: 2 }));
  expect(poseAt(entity, 0.5).x).toBe(1);
});

test('a wrap is not drawn as a journey across the arena, and leaves the others moving smoothly', async () => {
  const { world, tick, poseAt } = await openStage();
  const wrapping = world.spawn(Position({ x: 499 }), Velocity({ x: 2 }));
  const other = world.spawn(Position(), Velocity({ x: 2 }));
  tick(() => teleport(world, wrapping, { x: -499 }));
  expect(poseAt(wrapping, 0.5).x).toBe(-499);
  expect(poseAt(other, 0.5).x).toBe(1);
});

test('an entity on a reused id does not come from where the last one died', async () => {
  const { world, tick, poseAt } = await openStage();
  const dead = still(world);
  tick(() => world.destroy(dead));
  let born;
  tick(() => {
    born = world.spawn(Position({ x: -5 }), Heading({ angle: 1 }));
  });
  expect(born).toBe(dead);
  expect(poseAt(born, 0.5)).toEqual({ x: -5, y: 0, z: 0, angle: 1 });
});

test('a new entity is drawn where it is', async () => {
  const { world, tick, poseAt } = await openStage();
  let born;
  tick(() => {
    born = still(world);
  });
  expect(poseAt(born, 0)).toEqual({ x: 10, y: 20, z: 30, angle: 0 });
});

test('an entity that has just been given a position does not come from the origin', async () => {
  const { world, tick, poseAt } = await openStage();
  const entity = world.spawn(Heading());
  tick(() => world.add(entity, Position({ x: 8 })));
  expect(poseAt(entity, 0.5).x).toBe(8);
});

test('after a jump in time, nothing is drawn between the two moments', async () => {
  const { world, tick, poseAt, draw } = await openStage();
  const entity = still(world);
  tick();
  world.set(entity, Position, { x: 0 });
  draw({ jumped: true });
  expect(poseAt(entity, 0.5).x).toBe(0);
});
