import { expect } from 'vitest';
import { InputError } from '../../src/ecs/errors.ts';

export const bytesOf = (text) => new TextEncoder().encode(text);

/** The error with which a reader refuses a file. */
export async function refusalOf(reading) {
  const error = await reading.then(
    () => 'accepted',
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(InputError);
  return error;
}

export function expectWithin(actual, expected, share) {
  expect(actual).toBeGreaterThan(expected * (1 - share));
  expect(actual).toBeLessThan(expected * (1 + share));
}

/** The rows of a circuit's table for `[x, y]` points. */
export function circuitText(points, right = 6, left = right) {
  return points.map(([x, y]) => `${x.toFixed(3)},${y.toFixed(3)},${right.toFixed(1)},${left.toFixed(1)}`).join('\n');
}

/** `[x, y]` points that go anticlockwise round the origin, with y to the north. */
export function circle(radius, count) {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}
