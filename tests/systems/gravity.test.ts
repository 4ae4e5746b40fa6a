import { Attracted, GravityWell, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openEmptyScene } from './empty-scene.ts';

/** The velocity that one tick gives something at rest. */
async function pullAt(place, wells, ...tags) {
  const game = await openEmptyScene();
  for (const { strength, ...at } of wells) game.world.spawn(GravityWell({ strength }), Position(at));
  const body = game.world.spawn(Position(place), Velocity(), ...tags);
  game.step();
  return game.world.get(body, Velocity);
}

test('a well adds strength / d² toward itself, in all three axes', async () => {
  const { x, y, z } = await pullAt({ x: 3, y: 4, z: 7 }, [{ x: 1, y: 1, z: 1, strength: 343 }], Attracted());
  expect([x, y, z]).toEqual([-2, -3, -6]);
});

test('only what is Attracted is pulled', async () => {
  expect(await pullAt({ x: 10 }, [{ strength: 100 }])).toEqual({ x: 0, y: 0, z: 0 });
});

test('wells add up, and a negative one pushes', async () => {
  const wells = [
    { x: 10, strength: 100 },
    { z: 2, strength: -8 },
  ];
  expect(await pullAt({}, wells, Attracted())).toEqual({ x: 1, y: 0, z: -2 });
});

test.for([0, 1e-200, 0.001, 0.5])('%f from the centre, the pull is no more than the strength', async (x) => {
  expect(Math.abs((await pullAt({ x }, [{ strength: 5 }], Attracted())).x)).toBeLessThanOrEqual(5);
});

test('two wells pull each other, and neither itself', async () => {
  const game = await openEmptyScene();
  const spawnAt = (x) => game.world.spawn(GravityWell({ strength: 16 }), Attracted(), Position({ x }), Velocity());
  const pair = [-2, 2].map(spawnAt);
  game.step();
  expect(pair.map((well) => game.world.get(well, Velocity).x)).toEqual([1, -1]);
});
