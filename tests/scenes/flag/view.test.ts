import { TURN } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { straightened } from '../../../src/scenes/flag/view/capture.ts';
import { MOST_FRAMES, planLoop } from '../../../src/scenes/flag/view/loop.ts';
import { fitted, storedPicture } from '../../../src/scenes/flag/view/picture.ts';

test('the frame after a loop’s last would be its first again, at any speed and spin', () => {
  const motion = fc.record({
    period: fc.constantFrom(45, 180),
    speed: fc.double({ min: 0.25, max: 3, noNaN: true }),
    spin: fc.integer({ min: -36, max: 36 }).map((steps) => (steps * TURN) / 72 / 60),
  });
  fc.assert(
    fc.property(motion, ({ period, speed, spin }) => {
      const { frames } = planLoop({ period, speed, spin });
      const waves = (frames.at(-1).phase + frames[1].phase) / period;
      expect(waves).toBeCloseTo(Math.max(Math.round(waves), 1), 9);
      expect(frames.at(-1).turn + frames[1].turn).toBeCloseTo(Math.sign(spin) * TURN, 9);
      expect(frames.length).toBeLessThanOrEqual(MOST_FRAMES);
    }),
  );
});

test('a loop plays at the speed that was set', () => {
  const { frames, milliseconds } = planLoop({ period: 180, speed: 1.5, spin: 0 });
  expect(frames.length * milliseconds).toBe(2000);
});

test('a photo is turned upright, and its half-transparent pixels get their full colour back', () => {
  const { pixels } = straightened({ width: 1, height: 2, pixels: Uint8Array.of(10, 20, 30, 255, 51, 0, 17, 51) });
  expect([...pixels]).toEqual([255, 0, 85, 51, 10, 20, 30, 255]);
});

test('a picture keeps its proportions, and fills the room one way', () => {
  expect(fitted(3, [6, 4])).toEqual([6, 2]);
  expect(fitted(0.5, [6, 4])).toEqual([2, 4]);
});

test('a picture stored in format 1 opens, and anything else is passed over', () => {
  const formatOne = { format: 1, png: 'data:image/png;base64,iVBORw0KGgo=', proportions: 2 };
  expect(storedPicture(formatOne)).toEqual(formatOne);
  for (const other of [undefined, null, 'flag', { ...formatOne, format: 2 }, { ...formatOne, png: 'other.png' }]) {
    expect(storedPicture(other)).toBeUndefined();
  }
});
