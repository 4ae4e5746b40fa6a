import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/ecs/index.ts';
import { buildCourse } from '../../../src/levels/course/build-course.ts';
import { loopOf } from '../../../src/levels/course/loop.ts';
import { locate, pointAt } from '../../../src/levels/index.ts';

const { sin, cos, PI, abs, max, hypot } = Math;

/** The course along a curve of the angle t, with a road 12 wide. */
function courseAlong(curve, more = {}) {
  const points = Array.from({ length: 1500 }, (_, i) => curve((2 * PI * i) / 1500));
  return buildCourse({
    loop: loopOf(points.map(([x, z]) => ({ x, z, halfWidth: 6 }))),
    grain: 0,
    crossingAt: (x, z) => Object.assign(new InputError('too tight'), { x, z }),
    ...more,
  });
}

const eight = (t) => [300 * cos(t), 150 * sin(2 * t)];
/** A ring with a curl inside it, at x = -100, that is the smaller the nearer `size` is to 50. */
const curl = (size) => (t) => [100 * cos(t) + size * cos(2 * t) - size, 100 * sin(t) + size * sin(2 * t)];
/** Two rings joined by a neck whose sides are `gap` apart. */
const neck = (gap) => (t) => [400 * cos(t), sin(t) * (gap / 2 + 300 * max(abs(cos(t)) - 0.3, 0) ** 2)];

/** Stretches overlap only with room for a car between them, and no ramp is steep. */
function expectSound(course) {
  const { x, z, y = x.map(() => 0), halfWidth, spacing } = course;
  let headroom = Infinity;
  for (let i = 0; i < x.length; i += 2) {
    for (let j = i + 24; j < Math.min(x.length, i + x.length - 24); j += 2) {
      const overlaps = hypot(x[i] - x[j], z[i] - z[j]) < halfWidth[i] + halfWidth[j];
      if (overlaps) headroom = Math.min(headroom, abs(y[i] - y[j]));
    }
  }
  expect(headroom).toBeGreaterThanOrEqual(6);
  expect(max(...y.map((_, i) => abs(pointAt(course, i * spacing).slope)))).toBeLessThan(0.31);
}

describe.for([
  ['a figure of eight', eight, 1],
  ['a thin figure of eight', (t) => [500 * cos(t), 40 * sin(2 * t)], 1],
  ['a curl', curl(90), 1],
  ['a trefoil', (t) => [100 * (sin(t) + 2 * sin(2 * t)), 100 * (cos(t) - 2 * cos(2 * t))], 3],
  [
    'three stretches through one point',
    (t) => [300 * cos(3 * (t / 2)) * cos(t / 2), 300 * cos(3 * (t / 2)) * sin(t / 2)],
    3,
  ],
  ['a star', (t) => [200 * cos(2 * t) + 110 * cos(3 * t), 200 * sin(2 * t) - 110 * sin(3 * t)], 5],
  ['a weave', (t) => [400 * sin(3 * t), 400 * sin(4 * t)], 17],
])('%s', ([, curve, crossings]) => {
  const course = courseAlong(curve);

  test('has a bridge at each crossing', () => {
    expect(course.crossings).toHaveLength(crossings);
    expectSound(course);
    for (const { x, z, over, under } of course.crossings) {
      const [upper, lower] = [over, under].map((along) => locate(course, x, z, along));
      expect([upper.insideBorders, lower.insideBorders]).toEqual([true, true]);
      expect(upper.y - lower.y).toBeGreaterThanOrEqual(6);
    }
  });

  test('starts on the ground', () => {
    for (const along of [-25, 0, 15]) expect(pointAt(course, along).y).toBe(0);
  });
});

test('the road keeps its width through a crossing', () => {
  const course = courseAlong(eight);
  for (const half of course.halfWidth) expect(half / course.scale).toBeCloseTo(6, 1);
});

test.for([2, 0, -3])('stretches %d apart, which touch without crossing, are moved apart', (gap) => {
  const course = courseAlong(neck(gap));
  expect(course.crossings).toEqual([]);
  expect(course.width / course.scale).toBeGreaterThan(11);
  expectSound(course);
});

test('a tight curl gets its bridge by a narrower road, and the player is told', () => {
  const course = courseAlong(curl(62));
  expect(course.crossings).toHaveLength(1);
  expect(course.notes).toEqual([expect.stringMatching(/narrower/)]);
  expectSound(course);
});

test('a crossing too tight to bridge is refused at its place', () => {
  const knotted = (t) => {
    const size = 30 * Math.exp(-((t - PI) ** 2) * 20);
    return [200 * cos(t) + size * sin(90 * t), 200 * sin(t) + size * cos(110 * t)];
  };
  expect(() => courseAlong(knotted)).toThrow(
    expect.objectContaining({ x: expect.closeTo(-200, -2), z: expect.closeTo(0, -2) }),
  );
});

test('a start line that is drawn near a crossing stays where it is, on the ground', () => {
  for (const t of [PI / 2 + 0.15, (3 * PI) / 2 + 0.15]) {
    const [x, z] = eight(t);
    const course = courseAlong(eight, { start: { x, z, drawn: true } });
    expect(hypot(course.x[0] / course.scale - x, course.z[0] / course.scale - z)).toBeLessThan(2);
    expect(course.y[0]).toBe(0);
  }
});

test("a reader's notes reach the course", () => {
  expect(courseAlong(eight, { notes: ['The ends were joined.'] }).notes).toEqual(['The ends were joined.']);
});

test('any scribble is sound or refused, and few are refused', () => {
  const waves = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 16, maxLength: 16 });
  const scribbles = fc.sample(fc.noBias(waves), { numRuns: 15, seed: 1 });
  let refused = 0;
  for (const sizes of scribbles) {
    const wave = (t, first) =>
      [1, 2, 3, 4].reduce((sum, n) => sum + (sizes[first + n] * sin(n * t) + sizes[first + n + 4] * cos(n * t)) / n, 0);
    try {
      expectSound(courseAlong((t) => [3 * wave(t, -1), 3 * wave(t, 7)]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused++;
    }
  }
  expect(refused).toBeLessThanOrEqual(3);
});
