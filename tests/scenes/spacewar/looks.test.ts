import { seededRandom } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { looks, SUN_LOOK } from '../../../src/scenes/spacewar/looks.ts';

test('the sun is 10 white rays from its centre, drawn anew, of random angle and of length 25 to 50', () => {
  const random = seededRandom(1);
  const centre = { x: 0, z: 0 };
  const frames = Array.from({ length: 100 }, () => looks[SUN_LOOK].lines(undefined, 1, { random }).slice(0, -1));
  for (const rays of frames) expect(rays).toMatchObject(Array(10).fill({ points: [centre, {}], color: 0xffffff }));

  const tips = frames.flat().map(({ points }) => points[1]);
  const lengths = tips.map(({ x, z }) => Math.hypot(x, z));
  expect(new Set(lengths).size).toBe(1000);
  expect([Math.floor(Math.min(...lengths)), Math.ceil(Math.max(...lengths))]).toEqual([25, 50]);
  expect(new Set(tips.map(({ x, z }) => Math.floor((Math.atan2(z, x) / Math.PI) * 18))).size).toBe(36);
});
