import { expect, test } from 'vitest';
import { Clock, MOST_TICKS_A_FRAME } from '../../src/game/drivers.ts';

function ticksIn(seconds, framesPerSecond, speed = 1) {
  const clock = Object.assign(new Clock(), { speed });
  clock.advance(0);
  let ticks = 0;
  for (let frame = 0; frame < seconds * framesPerSecond; frame++) ticks += clock.advance(1 / framesPerSecond);
  return ticks + clock.fraction;
}

test.each([10, 30, 60, 144, 240])('a second has 60 ticks at %i frames a second', (rate) => {
  expect(ticksIn(10, rate)).toBeCloseTo(600, 6);
});

test.each([0.1, 4])('the speed %f multiplies that', (speed) => {
  expect(ticksIn(10, 60, speed)).toBeCloseTo(600 * speed, 6);
});

test('a long stall is not caught up, then or later', () => {
  const clock = new Clock();
  clock.advance(0);
  expect(clock.advance(60)).toBe(MOST_TICKS_A_FRAME);
  expect(clock.advance(1 / 60)).toBe(1);
});
