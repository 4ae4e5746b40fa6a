import { Attracted, GravityWell, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openEmptyScene } from './empty-scene.ts';

test('velocity is added to position once a tick', async () => {
  const game = await openEmptyScene();
  const body = game.world.spawn(Position({ x: 1, y: 2, z: 3 }), Velocity({ x: 0.5, y: -1, z: 2 }));
  game.step(4);
  expect(game.world.get(body, Position)).toEqual({ x: 3, y: -2, z: 11 });
});

test('what has lost its velocity stays where it is', async () => {
  const game = await openEmptyScene();
  const body = game.world.spawn(Position(), Velocity({ x: 1 }));
  game.step();
  game.world.remove(body, Velocity);
  game.step(3);
  expect(game.world.get(body, Position).x).toBe(1);
});

test("a tick's forces act before its movement", async () => {
  const game = await openEmptyScene();
  game.world.spawn(GravityWell({ strength: 16 }), Position());
  const body = game.world.spawn(Position({ x: 4 }), Velocity(), Attracted());
  game.step();
  expect(game.world.get(body, Position).x).toBe(3);
});
