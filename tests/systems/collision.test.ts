import { Collider, Hit, Position, seededRandom, Velocity } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEmptyScene } from './empty-scene.ts';

/** One tick's hits among bodies, each `{ at, velocity, ...collider }`, with their indices for ids. */
async function hitsAmong(bodies, arrange = () => {}) {
  const game = await openEmptyScene();
  arrange(game);
  const ids = bodies.map(({ at, velocity, ...collider }) =>
    game.world.spawn(Position(at), Collider(collider), ...(velocity ? [Velocity(velocity)] : [])),
  );
  game.step();
  return game.events(Hit).map(({ entity, other, time }) => [ids.indexOf(entity), ids.indexOf(other), time]);
}

const shot = { layer: 'shot', hits: 'rock' };
const rock = { layer: 'rock', hits: '' };

test('two plain colliders that overlap hit each other, and neither itself', async () => {
  expect(await hitsAmong([{}, { at: { x: 0.9 } }, { at: { x: 2 } }])).toEqual([
    [0, 1, 0],
    [1, 0, 0],
  ]);
});

test('colliders are spheres: one passes over another', async () => {
  expect(await hitsAmong([{ ...shot, at: { x: -5, y: 1.1 }, velocity: { x: 10 } }, rock])).toEqual([]);
});

test.for([4, 1000, 1e6])('at speed %i a shot does not pass through, and the hit tells when', async (speed) => {
  const hits = await hitsAmong([{ ...shot, at: { x: -speed / 2 }, velocity: { x: speed } }, rock]);
  expect(hits).toEqual([[0, 1, expect.closeTo(0.5 - 1 / speed, 8)]]);
});

test('paths that cross hit only if both are there at once', async () => {
  const across = { ...shot, at: { x: -50 }, velocity: { x: 100 } };
  expect(await hitsAmong([across, { ...rock, at: { z: -50 }, velocity: { z: 100 } }])).toHaveLength(1);
  expect(await hitsAmong([across, { ...rock, at: { z: -10 }, velocity: { z: 100 } }])).toEqual([]);
});

test('hits come earliest first', async () => {
  const rocks = [9, 3, 6].map((x) => ({ ...rock, at: { x } }));
  const hits = await hitsAmong([{ ...shot, velocity: { x: 10 } }, ...rocks]);
  expect(hits.map(([, other]) => other)).toEqual([2, 3, 1]);
});

test('a collider hits only the layers that it names', async () => {
  const others = ['rock', 'ship', 'rocket', ''].map((layer) => ({ layer, hits: '' }));
  expect(await hitsAmong([{ layer: 'shot', hits: ' rock  ship' }, ...others])).toEqual([
    [0, 1, 0],
    [0, 2, 0],
  ]);
});

test('a collider without a velocity stands still, whatever had its id before', async () => {
  const leaveFastId = (game) => {
    game.world.destroy(game.world.spawn(Position(), Velocity({ x: 100 })));
    game.step();
  };
  expect(await hitsAmong([shot, { ...rock, at: { x: -50 } }], leaveFastId)).toEqual([]);
});

test('a collider that has lost its velocity stands still', async () => {
  const game = await openEmptyScene();
  const stopped = game.world.spawn(Position(), Collider(), Velocity({ x: 100 }));
  game.world.spawn(Position({ x: -50 }), Collider());
  game.world.remove(stopped, Velocity);
  game.step();
  expect(game.events(Hit)).toEqual([]);
});

test('a collider at infinity hides no hit among the others', async () => {
  const row = (body) => Array.from({ length: 30 }, (_, i) => ({ ...body, at: { x: 10 * i } }));
  const far = [Infinity, -Infinity].map((x) => ({ ...rock, at: { x } }));
  expect(await hitsAmong([...row(shot), ...row(shot), ...row(rock), ...far])).toHaveLength(60);
});

const AXES = ['x', 'y', 'z'];
const LAYERS = ['a', 'b', 'c'];

/** By the nearest approach, which is not how the system works it out. */
function touch(a, b) {
  const gap = AXES.map((axis) => a.at[axis] - b.at[axis]);
  const drift = AXES.map((axis) => a.velocity[axis] - b.velocity[axis]);
  const dot = (u, v) => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
  const time = Math.min(Math.max(-dot(gap, drift) / dot(drift, drift) || 0, 0), 1);
  return Math.hypot(...gap.map((each, i) => each + drift[i] * time)) <= a.radius + b.radius;
}

test('the broad phase finds exactly the pairs that trying all of them does', async () => {
  const crowds = fc.record({
    seed: fc.nat(),
    count: fc.constantFrom(8, 60, 250),
    spread: fc.constantFrom(3, 30, 300),
    speed: fc.constantFrom(0, 1, 100),
    size: fc.constantFrom(0.1, 2, 40),
  });
  let pairs = 0;
  const check = async ({ seed, count, spread, speed, size }) => {
    const random = seededRandom(seed);
    const vector = (reach) => ({ x: reach * (random() - 0.5), y: random(), z: reach * (random() - 0.5) });
    const bodies = Array.from({ length: count }, () => {
      const kind = Math.floor(3 * random() ** 2);
      const hits = ['b c', 'a b', ''][kind];
      return { at: vector(spread), velocity: vector(speed), radius: size * random() ** 3, layer: LAYERS[kind], hits };
    });
    const expected = bodies.flatMap((a, i) =>
      bodies.flatMap((b, j) => (a !== b && a.hits.includes(b.layer) && touch(a, b) ? [`${i} ${j}`] : [])),
    );
    const found = (await hitsAmong(bodies)).map(([i, j]) => `${i} ${j}`);
    expect(found.sort().join()).toBe(expected.sort().join());
    pairs += found.length;
  };
  await fc.assert(fc.asyncProperty(crowds, check), { numRuns: 60 });
  expect(pairs).toBeGreaterThan(10_000);
});
