import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wrapAngle } from '../../../src/ecs/math.ts';
import { BORDER_WIDTH, locate, pointAt, readCourse } from '../../../src/levels/index.ts';
import { drawPng, randomCoursePng, stroke } from '../draw.ts';
import { COURSES, pairs } from '../drawings.ts';

const share = fc.integer({ min: 0, max: 9999 }).map((step) => step / 10_000);
const side = share.map((value) => 2 * value - 1);
const gap = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** The point `offset` to the driver's left of a point of the centre line. */
const beside = ({ x, z, heading }, offset) => ({
  x: x - offset * Math.sin(heading),
  z: z - offset * Math.cos(heading),
});

const comb = await readCourse(drawPng(COURSES['with stretches that nearly touch'].shapes));
const hairpins = pairs('50,430 60,60 150,380 240,60 330,380 420,60 590,60 590,430');

describe.for([
  ['a winding course', await readCourse(randomCoursePng(8))],
  ['a course of few pixels', await readCourse(randomCoursePng(2, { width: 120, height: 90, road: 6 }))],
  ['a course with stretches side by side', comb],
  ['a course of hairpins', await readCourse(drawPng(stroke(hairpins, 30)))],
])('on %s', ([, course]) => {
  const lapGap = (a, b) => Math.min(Math.abs(a - b), course.length - Math.abs(a - b));
  const forPlaces = (check) =>
    fc.assert(
      fc.property(share, side, (lap, across) => {
        const point = pointAt(course, lap * course.length);
        const offset = 0.97 * across * point.halfWidth;
        const at = beside(point, offset);
        check(locate(course, at.x, at.z), { point, offset, at });
      }),
    );

  test('a place on the road has the ideal point and the heading of the stretch that it is on', () => {
    forPlaces((place, { point, offset }) => {
      expect(place.onRoad).toBe(true);
      expect(lapGap(place.along, point.along)).toBeLessThan(course.spacing / 2);
      expect(place.offset).toBeCloseTo(offset, 0);
      expect(Math.abs(wrapAngle(place.heading - point.heading))).toBeLessThan(0.1);
    });
  });

  test('the nearest point of each border is as near as any sample of it on that stretch', () => {
    forPlaces((place, { point, at }) => {
      for (let step = -2; step <= 2; step++) {
        const i = (Math.round(point.along / course.spacing) + step + course.x.length) % course.x.length;
        expect(gap(place.left, at)).toBeLessThan(gap({ x: course.leftX[i], z: course.leftZ[i] }, at) + 0.1);
        expect(gap(place.right, at)).toBeLessThan(gap({ x: course.rightX[i], z: course.rightZ[i] }, at) + 0.1);
      }
    });
  });

  test('the ideal point is midway between the borders', () => {
    forPlaces((_, { point }) => {
      const { left, right } = locate(course, point.x, point.z);
      expect(Math.abs(gap(left, point) - gap(right, point))).toBeLessThan(0.1 * point.halfWidth);
    });
  });

  test('the heading points along the centre line', () => {
    forPlaces((_, { point }) => {
      const ahead = pointAt(course, point.along + 0.1);
      const direction = Math.atan2(point.z - ahead.z, ahead.x - point.x);
      expect(Math.abs(wrapAngle(direction - point.heading))).toBeLessThan(0.2);
    });
  });

  test('no border folds back in a bend', () => {
    for (let i = 1; i < course.x.length; i++) {
      const onward = (xs, zs) =>
        (xs[i] - xs[i - 1]) * (course.x[i] - course.x[i - 1]) + (zs[i] - zs[i - 1]) * (course.z[i] - course.z[i - 1]);
      expect(Math.min(onward(course.leftX, course.leftZ), onward(course.rightX, course.rightZ))).toBeGreaterThan(0);
    }
  });
});

test('the border is the outer 1.3 units of the road', () => {
  const start = pointAt(comb, 0);
  const answers = [-1.4, -1.2, -0.1, 0.1].map((beyond) => {
    const { x, z } = beside(start, start.halfWidth + beyond);
    const { insideBorders, onRoad } = locate(comb, x, z);
    return [insideBorders, onRoad];
  });
  expect(BORDER_WIDTH).toBe(1.3);
  expect(answers.join(' ')).toBe('true,true false,true false,true false,false');
});

test('a car that strays onto the next stretch stays with its own, given where it last was', () => {
  const strayed = Array.from(comb.x, (_, i) => pointAt(comb, i * comb.spacing))
    .map((point) => ({ point, at: beside(point, 2 * point.halfWidth) }))
    .filter(({ point, at }) => Math.abs(point.curvature) < 0.001 && locate(comb, at.x, at.z).onRoad);
  expect(strayed.length).toBeGreaterThan(10);
  for (const { point, at } of strayed) {
    const place = locate(comb, at.x, at.z, point.along - 1);
    expect(place.along).toBeCloseTo(point.along, 0);
    expect(place.onRoad).toBe(false);
  }
});

test('pixel steps do not show: a coarse ring bends evenly, and is evenly wide', async () => {
  const ring =
    '<circle cx="60" cy="60" r="45" fill="none" stroke="black" stroke-width="12" shape-rendering="crispEdges"/>';
  const { curvature, halfWidth, scale, width } = await readCourse(drawPng(ring, { width: 120, height: 120 }));
  for (const bend of curvature) expect(Math.abs(bend * 45 * scale + 1)).toBeLessThan(0.4);
  for (const half of halfWidth) expect(Math.abs(2 * half - width) / scale).toBeLessThan(0.5);
});

test('a drawing without a start line is driven clockwise from a straight', () => {
  expect(comb.curvature.reduce((sum, bend) => sum + bend * comb.spacing, 0)).toBeCloseTo(-2 * Math.PI);
  for (let behind = 0; behind < 40; behind++) expect(pointAt(comb, -behind).curvature).toBeCloseTo(0, 2);
});
