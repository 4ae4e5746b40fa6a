import { describe, expect, test } from 'vitest';
import { readCourse } from '../../../src/levels/index.ts';
import { drawJpeg, drawPng, loopLength, stroke } from '../draw.ts';
import { COURSES, FAULTS, LOOP, pairs, ROAD, START } from '../drawings.ts';
import { expectWithin, refusalOf } from '../helpers.ts';

const fileOf = (drawing) => (drawing.jpegQuality ? drawJpeg : drawPng)(drawing.shapes, drawing);
const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;

describe('a road is read', () => {
  test.for(Object.entries(COURSES))('%s', async ([, drawing]) => {
    const { points = LOOP, road = ROAD } = drawing;
    const course = await readCourse(fileOf(drawing));
    expectWithin(course.length / course.scale, loopLength(points), 0.03);
    expectWithin(course.width / course.scale, road, 0.15);
    expect(course.crossings).toHaveLength(drawing.crossings ?? 0);
    const joins = course.notes?.filter((note) => note.includes('joined')) ?? [];
    expect(joins).toEqual(drawing.note ? [expect.stringMatching(drawing.note)] : []);
    if (!drawing.start) return;
    const [x, y] = LOOP[START].map((value, axis) => value - middle(LOOP.map((point) => point[axis])));
    expect(Math.hypot(course.x[0] / course.scale - x, course.z[0] / course.scale - y)).toBeLessThan(ROAD / 4);
  });
});

describe('a picture is refused, with its cause and place, for', () => {
  test.for(Object.entries(FAULTS))('%s', async ([, drawing]) => {
    const { message, place } = await refusalOf(readCourse(fileOf(drawing)));
    expect(message).toMatch(drawing.message);
    if (!drawing.place) return;
    expect(Math.hypot(640 * place.x - drawing.place[0], 480 * place.y - drawing.place[1])).toBeLessThan(1.5 * ROAD);
  });
});

test('the points of sharp corners are rounded off, and not taken for dead ends', async () => {
  const zigzag = pairs('50,430 50,60 170,300 260,60 350,300 450,60 590,60 590,430');
  const course = await readCourse(drawPng(stroke(zigzag, ROAD, 'black', { more: 'stroke-miterlimit="9"' })));
  const cutPerCorner = (loopLength(zigzag) - course.length / course.scale) / zigzag.length;
  expect(cutPerCorner).toBeGreaterThan(0);
  expect(cutPerCorner).toBeLessThan(1.5 * ROAD);
  expectWithin(course.width / course.scale, ROAD, 0.1);
});

test('a road that runs off the edge of the picture is read as far as it shows', async () => {
  const square = pairs('4,50 590,50 590,476 4,476');
  const course = await readCourse(drawPng(stroke(square, ROAD)));
  expectWithin(course.length / course.scale, loopLength(square), 0.03);
});
