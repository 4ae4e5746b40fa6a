import { Wave } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';

test('each wave moves on by its own speed, in any scene', async () => {
  const setup = (world) => {
    world.spawn(Wave());
    world.spawn(Wave({ phase: 10, speed: 0.25 }));
  };
  const { world, step } = await openScene('other', { plugins: [{ name: 'test', scenes: [{ name: 'other', setup }] }] });
  step(8);
  expect(world.query(Wave).map((entity) => world.get(entity, Wave).phase)).toEqual([8, 12]);
});
