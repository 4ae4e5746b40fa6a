import { Collider, Died, Hit, Lifetime, Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openEmptyScene } from './empty-scene.ts';

test.for([
  [120, 120],
  [1, 1],
  [2.5, 3],
  [0, 1],
  [-4, 1],
])('a lifetime of %f ends in tick %i, and is no death', async ([ticks, last]) => {
  const game = await openEmptyScene();
  const bullet = game.world.spawn(Position(), Lifetime({ ticks }));
  expect(game.stepUntil(() => !game.world.isAlive(bullet))).toBe(last);
  expect(game.events(Died)).toEqual([]);
});

test('bullets that expire together all go, and nothing else does', async () => {
  const game = await openEmptyScene();
  const all = Array.from({ length: 20 }, (_, i) => game.world.spawn(Lifetime({ ticks: i < 15 ? 1 : Infinity })));
  game.step();
  expect(game.world.query(Lifetime)).toEqual(all.slice(15));
});

test('a bullet still hits in its last tick', async () => {
  const game = await openEmptyScene();
  const entity = game.world.spawn(Position(), Collider({ layer: 'shot' }), Lifetime({ ticks: 1 }));
  const other = game.world.spawn(Position(), Collider());
  game.step();
  expect(game.events(Hit)).toEqual([{ entity, other, time: 0 }]);
});
