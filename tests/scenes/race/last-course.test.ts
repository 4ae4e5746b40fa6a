import { expect, test } from 'vitest';
import { courseFrom } from '../../../src/scenes/race/level.ts';
import { randomCoursePng } from '../../levels/draw.ts';

test('a course is read again only when its file or its scale differs', async () => {
  const [file, otherFile] = [1, 2].map((seed) => randomCoursePng(seed, { road: 30 }));
  const course = await courseFrom(file, { scale: 1 });
  expect(await courseFrom(Uint8Array.from(file), { scale: 1 })).toBe(course);

  const doubled = await courseFrom(file, { scale: 2 });
  expect(doubled.width / course.width).toBeCloseTo(2, 1);
  expect((await courseFrom(otherFile, { scale: 2 })).length).not.toBeCloseTo(doubled.length);
});
