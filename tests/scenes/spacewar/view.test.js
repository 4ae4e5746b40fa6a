import { seededRandom } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { WHITE } from '../../../src/scenes/spacewar/view/inks.ts';
import { wrappingPen } from '../../../src/scenes/spacewar/view/pen.ts';
import { drawRays } from '../../../src/scenes/spacewar/view/suns.ts';

test('the sun is 10 white rays from its centre, drawn anew, of random angle and of length 25 to 50', () => {
  const random = seededRandom(1);
  const centre = { x: 0, z: 0 };
  const frames = Array.from({ length: 100 }, () => {
    const rays = [];
    drawRays((from, to, { color }) => rays.push({ from, to, color }), centre, random);
    return rays;
  });
  for (const rays of frames) expect(rays).toMatchObject(Array(10).fill({ from: centre, color: 0xffffff }));

  const tips = frames.flat().map(({ to }) => to);
  const lengths = tips.map(({ x, z }) => Math.hypot(x, z));
  expect(new Set(lengths).size).toBe(1000);
  expect([Math.floor(Math.min(...lengths)), Math.ceil(Math.max(...lengths))]).toEqual([25, 50]);
  expect(new Set(tips.map(({ x, z }) => Math.floor((Math.atan2(z, x) / Math.PI) * 18))).size).toBe(36);
});

test('a line across an edge is drawn at both edges', () => {
  const starts = [];
  const pen = wrappingPen({ stroke: (from) => starts.push(from.x) });
  pen({ x: 500, z: 0 }, { x: 530, z: 0 }, WHITE, 1);
  expect(starts).toEqual([-524, 500]);
});
