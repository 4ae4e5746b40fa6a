import { DEGREE, formatTime, forward, headingOf, wrapAngle } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('heading 0 is +x, and a positive turn is to the left, toward -z', () => {
  expect(forward(0, 2).x).toBe(2);
  expect(forward(90 * DEGREE).z).toBe(-1);
});

test('headingOf undoes forward in all four quadrants, up to whole turns', () => {
  fc.assert(
    fc.property(fc.double({ min: -50, max: 50, noNaN: true }), (angle) => {
      const { x, z } = forward(angle, 3);
      expect(wrapAngle(headingOf(x, z) - angle)).toBeCloseTo(0, 12);
      expect(Math.abs(wrapAngle(angle))).toBeLessThanOrEqual(Math.PI + 1e-12);
    }),
  );
});

test('ticks are shown as minutes, seconds and hundredths', () => {
  expect([0, 1, 3599, 3915].map(formatTime)).toEqual(['0:00.00', '0:00.02', '0:59.98', '1:05.25']);
});
