import { describe, expect, test } from 'vitest';
import { describeLevel, readCourse } from '../../../src/levels/index.ts';
import { drawPng, loopLength, stroke } from '../draw.ts';
import { expectWithin, refusalOf } from '../helpers.ts';
import { crossingsOf, drawing, drawnWithEnds, photo, plainLoop, SLIPS, STYLES, tangle, withEnds } from './freehand.ts';

async function expectLoop(file, points) {
  const course = await readCourse(file);
  expectWithin(course.length / course.scale, loopLength(points), 0.04);
  expect(course.crossings).toHaveLength(crossingsOf(points).length);
  return course;
}

test.for([
  ['brush', 6, 3],
  ['brush', 4, 2],
  ['brush', 9, 26],
  ['brush', 26, 16],
  ['lane line', 5, 26],
  ['outlines', 4, 20],
  ['outlines', 6, 14],
  ['outlines that cross', 7, 20],
])('a road goes straight on at each crossing: %s, seed %i, %i pixels wide', async ([style, seed, road]) => {
  const points = tangle(seed, road);
  await expectLoop(drawing(STYLES[style](points, road)), points);
});

test.for(Object.keys(SLIPS))('ends that %s are joined, and the player is told', async (slip) => {
  for (const [seed, road] of [
    [0, 3],
    [2, 16],
  ]) {
    const points = plainLoop(seed);
    const { notes } = await expectLoop(drawnWithEnds(points, road, SLIPS[slip](road)), points);
    expect(notes).toContainEqual(expect.stringMatching(/were joined/));
  }
});

describe('in a photo on a desk', () => {
  const MARGIN = 0.17;

  test.for([0, 1, 2, 4, 6, 7, 14])('the drawn line is the road, with seed %i', async (seed) => {
    const points = seed % 3 === 0 ? tangle(seed, 14, MARGIN) : plainLoop(seed, MARGIN);
    const ends = seed < 4 ? { past: 4, aside: [0, 0] } : { past: 70, aside: [25, 25] };
    await expectLoop(photo(seed, withEnds(points, ends)), points);
  });

  test.for([1, 4])('neither the sheet nor its ruling closes an open line, with seed %i', async (seed) => {
    const line = withEnds(plainLoop(seed, MARGIN), { past: -160, aside: [0, 0] });
    expect((await refusalOf(readCourse(photo(seed, line)))).message).toMatch(/not a closed loop/);
  });

  test.for([0, 3])('a short cut is refused, with seed %i', async (seed) => {
    const points = plainLoop(seed, MARGIN);
    expect((await refusalOf(readCourse(photo(seed, [...points, points[0], points[170]])))).message).toMatch(/branches/);
  });
});

test('the player is told when a hairline is widened, and how wide it was drawn', async () => {
  const points = plainLoop(1).map(([x, y]) => [10 * x, y]);
  const { notes, width } = await describeLevel(drawPng(stroke(points, 2), { width: 8192, height: 600 }));
  expect(width).toBeCloseTo(2, 0);
  expect(notes).toContainEqual(expect.stringMatching(/line of 2 px was widened to a road of 2\d px/));
});
