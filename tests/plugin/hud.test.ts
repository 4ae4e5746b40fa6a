import { formatTime } from 'babylon-arcade';
import { expect, test } from 'vitest';

test.each([
  [3915, '1:05.25'],
  [-30, '-0:00.50'],
  [-3915, '-1:05.25'],
  [-0.1, '0:00.00'],
  [Infinity, '-:--.--'],
  [Number.NaN, '-:--.--'],
])('%d ticks are shown as %s', (ticks, text) => {
  expect(formatTime(ticks)).toBe(text);
});
