import { Body, Position, raycast, Solid, seededRandom, Velocity, WallGrid } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashWorld } from '../../src/ecs/index.ts';
import { openEmptyScene } from './empty-scene.ts';

const AXES = ['x', 'y', 'z'];
const SIZES = { x: 'width', y: 'height', z: 'depth' };

/** Checks a rule in a new world for each seed. `between` gives its random numbers. */
function forSeeds(numRuns, check) {
  const property = fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
    const random = seededRandom(seed);
    const between = (least, most) => least + (most - least) * random();
    const vector = (reach) => Object.fromEntries(AXES.map((axis) => [axis, between(-reach, reach)]));
    const shape = (least, most) =>
      random() < 0.5
        ? { radius: between(least, most) / 2 }
        : { width: between(least, most), height: between(least, most), depth: between(least, most) };
    check({
      ...(await openEmptyScene()),
      between,
      vector,
      shape,
      pick: (...all) => all[Math.floor(between(0, all.length))],
    });
  });
  return fc.assert(property, { numRuns });
}

/** Six walls without thickness, 5 from the origin. */
function spawnRoom(world) {
  for (const axis of AXES) {
    const sizes = { width: 10, height: 10, depth: 10, [SIZES[axis]]: 0 };
    for (const side of [-5, 5]) world.spawn(Position({ [axis]: side }), Solid(sizes));
  }
}

function overlapOf(world, body, solid) {
  const [a, b] = [world.get(body, Body), world.get(solid, Solid)];
  const half = (shape, axis) => (shape.radius > 0 ? 0 : shape[SIZES[axis]] / 2);
  const [here, there] = [body, solid].map((entity) => world.get(entity, Position));
  const gaps = AXES.map((axis) => Math.abs(here[axis] - there[axis]) - half(a, axis) - half(b, axis));
  return a.radius + b.radius - Math.hypot(...gaps.map((gap) => Math.max(gap, 0))) - Math.min(Math.max(...gaps), 0);
}

const reachOf = (world, body) => Math.max(...Object.values(world.get(body, Position)).map(Math.abs));

test('at no speed does a body leave a room of thin walls, or end inside its clutter', () =>
  forSeeds(60, ({ world, step, between, vector, shape, pick }) => {
    spawnRoom(world);
    for (let i = 0; i < 14; i++) {
      const place = { ...vector(4), [pick(...AXES)]: pick(-1, 1) * between(2.6, 5) };
      world.spawn(Position(place), Solid(shape(0.1, 3)));
    }
    const body = world.spawn(
      Position(),
      Velocity(),
      Body({ ...shape(pick(0.001, 0.5), pick(0.002, 1.2)), bounce: pick(0, 0, 1) }),
    );
    for (let tick = 0; tick < 40; tick++) {
      world.set(body, Velocity, vector(pick(0.1, 1, 10, 1e4, 1e12, 1e200)));
      step();
      expect(reachOf(world, body)).toBeLessThan(5);
      expect(Math.max(...world.query(Solid).map((solid) => overlapOf(world, body, solid)))).toBeLessThan(1e-6);
    }
  }));

function spawnMachinery({ world, vector, shape, pick }) {
  spawnRoom(world);
  for (let i = 0; i < 6; i++) {
    const velocity = vector(pick(0.1, 2));
    const start = Object.fromEntries(AXES.map((axis) => [axis, vector(4)[axis] - 10 * velocity[axis]]));
    world.spawn(Position(start), Velocity(velocity), Solid(shape(2, 7)));
  }
  return Array.from({ length: 8 }, () => {
    const sizes = shape(0.3, 1.5);
    const body = world.spawn(Position(vector(4)), Velocity(vector(1)), Body({ ...sizes, gravity: 0.05 }));
    if (pick(true, false)) world.add(body, Solid(sizes));
    return body;
  });
}

test('no moving solid and no other body presses a body through a wall', () =>
  forSeeds(30, (game) => {
    const bodies = spawnMachinery(game);
    game.step(40);
    expect(Math.max(...bodies.map((body) => reachOf(game.world, body)))).toBeLessThan(5);
  }));

test('the same comes out after a restore', () =>
  forSeeds(10, (game) => {
    const { world, step } = game;
    spawnMachinery(game);
    step(8);
    const saved = world.snapshot();
    step(20);
    const expected = hashWorld(world);
    world.destroy(world.find(Solid));
    step();
    world.restore(saved);
    step(20);
    expect(hashWorld(world)).toBe(expected);
  }));

test('a body that is pressed into a corner of many boxes runs along it at its full speed', () =>
  forSeeds(100, ({ world, step, between, shape, pick }) => {
    const [along, ...across] = pick(['x', 'y', 'z'], ['y', 'z', 'x'], ['z', 'x', 'y']);
    const [size, origin] = [pick(1, 0.1, between(0.3, 2)), pick(0, between(-1000, 1000))];
    const sizes = pick({ width: 1, height: 1, depth: 1 }, shape(0.2, 1.5));
    const [speed, press] = [pick(0.1, 0.25, between(0.01, 3)), pick(0, 0.1, 0.25, between(0, 3))];
    const at = (a, b, c) => Position({ [along]: origin + a, [across[0]]: origin + b, [across[1]]: origin + c });
    for (let i = -10; i < 10 + (20 * speed) / size; i++) {
      const box = Solid({ width: 2, height: 2, depth: 2, [SIZES[along]]: size });
      for (const [b, c] of [
        [-1, 1],
        [-1, -1],
        [1, -1],
      ])
        world.spawn(at(i * size, b, c), box);
    }
    const [b, c] = across.map((axis) => sizes.radius ?? sizes[SIZES[axis]] / 2);
    const body = world.spawn(at(0, b, c), Velocity(), Body(sizes));
    for (let tick = 0; tick < 20; tick++) {
      world.set(body, Velocity, { [along]: speed, [across[0]]: -press, [across[1]]: -pick(press, 0.01) });
      step();
    }
    expect(world.get(body, Position)[along] - origin).toBeCloseTo(20 * speed, 5);
  }));

test('a body walks over the tiles of a grid without catching or leaving the ground', () =>
  forSeeds(40, ({ world, step, between, shape, pick }) => {
    const size = pick(1, between(0.5, 2));
    const grid = world.spawn(Position({ y: -1 }), WallGrid({ plan: `${'#'.repeat(40)}\n`.repeat(40), size }));
    const sizes = shape(0.2, 1.5);
    const [x, z] = [pick(0, 0.25, between(0, 0.5)), pick(0.25, between(0, 0.5))];
    const start = Position({ x: 0.5, y: sizes.radius ?? sizes.height / 2, z: 0.5 });
    const body = world.spawn(start, Velocity({ x, z }), Body({ ...sizes, gravity: pick(0.01, 0.25, 5) }));
    for (let tick = 0; tick < 30; tick++) {
      step();
      expect(world.get(body, Body).ground).toBe(grid);
    }
    expect(world.get(body, Position)).toMatchObject({
      x: expect.closeTo(0.5 + 30 * x, 5),
      z: expect.closeTo(0.5 + 30 * z, 5),
    });
  }));

test('a body that has run into a narrow gap between spheres stays before it, and backs out freely', () =>
  forSeeds(60, ({ world, step, between, pick }) => {
    const [radius, gap] = [between(0.5, 5), between(0, 0.98)];
    for (const side of [-1, 1]) world.spawn(Position({ z: side * (radius + gap / 2) }), Solid({ radius }));
    const body = world.spawn(Position({ x: -8, z: between(-0.3, 0.3) }), Velocity(), Body({ radius: 0.5 }));
    const speed = pick(0.3, 2, 50);
    for (let tick = 0; tick < 40; tick++) {
      world.set(body, Velocity, { x: speed, z: 0 });
      step();
    }
    const { x } = world.get(body, Position);
    expect(x).toBeLessThan(0);
    world.set(body, Velocity, { x: -1, z: 0 });
    step();
    expect(world.get(body, Position).x).toBeCloseTo(x - 1, 5);
  }));

test('a ray meets a grid where it meets the same walls as boxes', () =>
  forSeeds(30, ({ world, between, vector }) => {
    const rows = Array.from({ length: 20 }, () => Array.from({ length: 20 }, () => (between(0, 1) < 0.1 ? '#' : '.')));
    const rays = Array.from({ length: 30 }, () =>
      [vector(15), vector(15)].map(({ x, y, z }) => ({ x: x + 10, y: y / 12, z: z + 10 })),
    );
    const cast = () => rays.map(([from, to]) => raycast(world, from, to)?.distance.toFixed(6));
    const grid = world.spawn(Position({ y: -0.5 }), WallGrid({ plan: rows.map((row) => row.join('')).join('\n') }));
    const onGrid = cast();
    world.destroy(grid);
    for (const [z, row] of rows.entries()) {
      for (const [x, mark] of row.entries()) if (mark === '#') world.spawn(Position({ x, z }), Solid());
    }
    expect(onGrid).toEqual(cast());
    expect(onGrid.some(Boolean)).toBe(true);
  }));
