import { Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import wind from '../../src/plugins/wind.ts';
import { openRace, RING } from '../scenes/race/arrange.ts';

async function placeAfter(key, plugins) {
  const { game, world, car } = await openRace({ mode: 'time-trial' }, { level: RING, plugins });
  game.hold(key);
  game.step(60);
  return world.get(car, Position);
}

test('wind pushes a rolling car aside', async () => {
  const [calm, windy] = [await placeAfter('ArrowUp', []), await placeAfter('ArrowUp', [wind])];
  expect(Math.hypot(windy.x - calm.x, windy.z - calm.z)).toBeGreaterThan(0.5);
});

test('wind leaves a parked car alone', async () => {
  expect(await placeAfter('ArrowDown', [wind])).toEqual(await placeAfter('ArrowDown', []));
});
