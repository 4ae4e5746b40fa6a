import {
  Body,
  Bump,
  Collider,
  Enemy,
  entitiesNear,
  Hit,
  Position,
  raycast,
  Solid,
  Trigger,
  Velocity,
  WallGrid,
} from 'babylon-arcade';
import { describe, expect, test } from 'vitest';
import { openEmptyScene } from './empty-scene.ts';

const GRAVITY = 0.01;
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 5)]));

async function openYard() {
  const game = await openEmptyScene();
  const { world } = game;
  return {
    ...game,
    body: (at, velocity, fields, ...more) => world.spawn(Position(at), Velocity(velocity), Body(fields), ...more),
    solid: (at, sizes, ...more) => world.spawn(Position(at), Solid(sizes), ...more),
    /** Its top is at y = 0. */
    floor: (...more) => world.spawn(Position({ y: -0.5 }), Solid({ width: 100, depth: 100 }), ...more),
    placeOf: (entity) => world.get(entity, Position),
    groundOf: (entity) => world.get(entity, Body).ground,
  };
}

describe.each([
  ['box', {}],
  ['sphere', { radius: 0.5 }],
])('a %s', (_, shape) => {
  test('falls, lands with one bump, stands, and jumps', async () => {
    const { world, step, events, body, floor, placeOf, groundOf } = await openYard();
    const ground = floor();
    const hero = body({ y: 3 }, {}, { ...shape, gravity: GRAVITY });
    step(10);
    expect(groundOf(hero)).toBeUndefined();
    step(100);
    expect(events(Bump)).toMatchObject([{ entity: hero, other: ground, ...near({ speed: 0.22, normalY: 1 }) }]);
    expect([placeOf(hero).y, world.get(hero, Velocity).y, groundOf(hero)]).toEqual([0.5, expect.closeTo(0, 9), ground]);
    world.set(hero, Velocity, { y: 0.2 });
    step();
    expect([placeOf(hero).y, groundOf(hero)]).toEqual([expect.closeTo(0.69), undefined]);
  });

  test('slides along a wall, which is no ground, and keeps its speed along it', async () => {
    const { world, step, body, solid, placeOf, groundOf } = await openYard();
    solid({ x: 3 }, { height: 100, depth: 100 });
    const hero = body({}, { x: 5, z: 4 }, shape);
    step();
    expect(placeOf(hero)).toEqual(near({ x: 2, y: 0, z: 4 }));
    expect(world.get(hero, Velocity)).toEqual(near({ x: 0, y: 0, z: 4 }));
    expect(groundOf(hero)).toBeUndefined();
  });

  test('bounces', async () => {
    const { world, step, body, solid } = await openYard();
    solid({ x: 3 });
    const ball = body({}, { x: 0.3 }, { ...shape, bounce: 0.5 });
    step(10);
    expect(world.get(ball, Velocity).x).toBeCloseTo(-0.15);
  });

  test.each([{ x: 0.1 }, { y: 0.3 }, { y: -0.3 }, { x: -7, y: -9, z: 2 }])(
    'rides a platform at %j',
    async (velocity) => {
      const { world, step, body, solid, placeOf, groundOf } = await openYard();
      const platform = solid({ y: -0.5 }, { width: 2, depth: 2 }, Velocity());
      const hero = body({ y: 0.5 }, {}, { ...shape, gravity: GRAVITY });
      step();
      world.set(platform, Velocity, velocity);
      for (let tick = 0; tick < 30; tick++) {
        step();
        expect(groundOf(hero)).toBe(platform);
      }
      expect(placeOf(hero)).toEqual(near({ ...placeOf(platform), y: placeOf(platform).y + 1 }));
    },
  );

  test.each([0.1, 50])('is pushed by a thin solid that moves at %d', async (speed) => {
    const { step, body, solid, placeOf } = await openYard();
    const plough = solid({ x: -1 }, { width: 0.01 }, Velocity({ x: speed }));
    const hero = body({}, {}, shape);
    step(20);
    expect(placeOf(hero).x).toBeCloseTo(placeOf(plough).x + 0.505, 5);
  });

  test('is crushed rather than pushed through a wall', async () => {
    const { world, step, body, solid, placeOf } = await openYard();
    solid({ x: 1 }, { width: 0.01, height: 9, depth: 9 });
    solid({ x: -3 }, { width: 4, height: 9, depth: 9 }, Velocity({ x: 0.1 }));
    const hero = body({}, {}, shape);
    step(9);
    expect(world.get(hero, Body).crushed).toBe(0);
    step(6);
    expect([world.get(hero, Body).crushed, placeOf(hero).x]).toEqual([1, expect.closeTo(0.495, 5)]);
  });

  test('that is spawned in the floor comes up out of it', async () => {
    const { world, step, body, placeOf } = await openYard();
    world.spawn(Position({ y: -1 }), WallGrid({ plan: '###\n###\n###' }));
    const hero = body({ x: 1.3, y: 0.1, z: 1.4 }, {}, shape);
    step();
    expect([placeOf(hero), world.get(hero, Body).crushed]).toEqual([near({ x: 1.3, y: 0.5, z: 1.4 }), 0]);
  });
});

test('a box that falls on the very edge of a ledge stays on it', async () => {
  const { step, body, solid, placeOf, groundOf } = await openYard();
  const ledge = solid();
  const hero = body({ x: 0.99, y: 5 }, {}, { gravity: GRAVITY });
  step(60);
  expect([placeOf(hero), groundOf(hero)]).toEqual([near({ x: 0.99, y: 1, z: 0 }), ledge]);
});

test('bodies pass through each other, unless they are solid too', async () => {
  const { step, body, floor, placeOf, groundOf } = await openYard();
  floor();
  const crates = [4, 2, 6].map((y) => body({ y }, {}, { gravity: GRAVITY }, Solid()));
  const ghosts = [2, 4].map((y) => body({ x: 5, y }, {}, { gravity: GRAVITY }));
  step(100);
  expect([...crates, ...ghosts].map((each) => placeOf(each).y.toFixed(5))).toEqual(
    [1.5, 0.5, 2.5, 0.5, 0.5].map((y) => y.toFixed(5)),
  );
  expect(groundOf(crates[2])).toBe(crates[0]);
});

test('a solid that is moved or destroyed counts as it is from the next tick on', async () => {
  const { world, step, body, solid, placeOf } = await openYard();
  const door = solid({ x: 2 });
  const hero = body();
  const push = () => {
    world.set(hero, Velocity, { x: 10 });
    step();
    return placeOf(hero).x;
  };
  expect(push()).toBeCloseTo(1);
  world.set(door, Position, { x: 5 });
  expect(push()).toBeCloseTo(4);
  world.destroy(door);
  expect(push()).toBeCloseTo(14);
});

test('a wall grid has its place, tile size and height', async () => {
  const { world, step, body, placeOf, groundOf } = await openYard();
  const grid = world.spawn(Position({ x: 10, y: 1 }), WallGrid({ plan: '\r\n.\r\n..#', size: 2, height: 3 }));
  const runner = body({ y: 2, z: 2 }, { x: 100 });
  const faller = body({ x: 14, y: 50, z: 2 }, { y: -100 });
  const flier = body({ y: 5, z: 2 }, { x: 100 });
  step();
  expect([placeOf(runner).x, placeOf(faller).y, placeOf(flier).x]).toEqual([12.5, 4.5, 100]);
  expect(groundOf(faller)).toBe(grid);
});

test('a fast body hits what is before a wall, and not what is behind it', async () => {
  const { world, step, events, body, solid } = await openYard();
  solid({ x: 10 });
  const [before] = [5, 15].map((x) => world.spawn(Position({ x }), Collider({ hits: '' })));
  const shot = body({}, { x: 20 }, { radius: 0.1 }, Collider({ radius: 0.1 }));
  step();
  expect(events(Hit)).toMatchObject([{ entity: shot, other: before }]);
});

test('a trigger stops nothing, and is hit by bodies and colliders at any speed, for as long as they touch', async () => {
  const { world, step, events, body, placeOf } = await openYard();
  const gate = world.spawn(Position({ x: 10 }), Trigger({ width: 0, depth: 4 }));
  const runner = body({}, { x: 100 });
  const shot = world.spawn(Position({ z: 2.4 }), Velocity({ x: 20 }), Collider({ hits: '' }));
  const guard = body({ x: 10, z: -2 });
  body({ z: 2.6 }, { x: 100 });
  step();
  expect(events(Hit)).toEqual([
    { entity: gate, other: guard, time: 0 },
    { entity: gate, other: runner, time: expect.closeTo(0.095) },
    { entity: gate, other: shot, time: expect.closeTo(0.485) },
  ]);
  expect(placeOf(runner).x).toBe(100);
  step();
  expect(events(Hit)).toMatchObject([{ other: guard }]);
});

test('a ray finds the first box, sphere, wall or collider of its layers, but not what it starts in', async () => {
  const { world, solid } = await openYard();
  const cast = (layers) => raycast(world, { x: 0, z: 0 }, { x: 100, z: 0 }, layers);
  expect(cast()).toBeUndefined();
  const grid = world.spawn(Position({ x: 20, y: -0.5 }), WallGrid({ plan: `${'.'.repeat(30)}##` }));
  expect(cast()).toEqual({
    entity: grid,
    ...near({ distance: 49.5, x: 49.5, y: 0, z: 0, normalX: -1, normalY: 0, normalZ: 0 }),
  });
  const box = solid({ x: 30 }, { width: 4 });
  expect(cast()).toMatchObject({ entity: box, ...near({ distance: 28 }) });
  const ball = solid({ x: 20, z: 3 }, { radius: 5 });
  expect(cast()).toMatchObject({ entity: ball, ...near({ distance: 16, normalX: -0.8, normalZ: -0.6 }) });
  const [, foe] = [0, 9].map((x) => world.spawn(Position({ x }), Collider({ layer: 'enemy' })));
  expect([cast().entity, cast('rock enemy').entity]).toEqual([ball, foe]);
  expect(raycast(world, { x: 0, z: 0 }, { x: 15, z: 0 })).toBeUndefined();
});

test('what is near comes nearest first, and passes the query', async () => {
  const { world } = await openYard();
  const [far, close] = [3, -1, 3.1].map((z) => world.spawn(Position({ x: 5, z }), Enemy()));
  const other = world.spawn(Position({ x: 5, y: 2 }));
  expect(entitiesNear(world, { x: 5, z: 0 }, 3, Enemy)).toEqual([close, far]);
  expect(entitiesNear(world, { x: 5, z: 0 }, 3)).toEqual([close, other, far]);
});
