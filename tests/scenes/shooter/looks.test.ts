import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { LOOKS } from '../../../src/scenes/shooter/looks.ts';
import { DART, ORB, PELLET, STAR } from '../../../src/scenes/shooter/systems/enemy-fire.ts';

const sheets = new Map(
  [...new Set(Object.values(LOOKS).map(({ sprite }) => sprite))].map((url) => [url, decode(readFileSync(url))]),
);
const BULLETS = [PELLET, ORB, DART, STAR];

/** Every fourth pixel each way of one frame, as [red, green, blue, alpha]. */
function pixelsOf({ sprite, columns, rows }, frame) {
  const { width, height, data } = sheets.get(sprite);
  const [across, down] = [width / columns, height / rows];
  const pixels = [];
  for (let y = 0; y < down; y += 4) {
    for (let x = 0; x < across; x += 4) {
      const at = 4 * ((Math.floor(frame / columns) * down + y) * width + (frame % columns) * across + x);
      pixels.push(data.subarray(at, at + 4));
    }
  }
  return pixels;
}

function shareOf(look, frame, isCounted) {
  const solid = pixelsOf(look, frame).filter(([, , , alpha]) => alpha === 255);
  return solid.filter(isCounted).length / solid.length;
}

test('every frame is a picture with see-through edges', () => {
  for (const [name, look] of Object.entries(LOOKS)) {
    for (const frame of look.frames) {
      const alphas = pixelsOf(look, frame).map(([, , , alpha]) => alpha);
      expect(alphas[0], name).toBe(0);
      expect(Math.max(...alphas), name).toBeGreaterThan(100);
    }
  }
});

test('a diver is pink', () => {
  const look = LOOKS['shooter.diver'];
  const isPink = ([red, green, blue]) => red > 150 && red > blue && blue > green;
  for (const frame of look.frames) expect(shareOf(look, frame, isPink)).toBeGreaterThan(1 / 2);
});

test.each(BULLETS)('$look is white at heart, outlined, and drawn no smaller than it hits', ({ look, radius }) => {
  const bullet = LOOKS[look];
  for (const frame of bullet.frames) {
    expect(shareOf(bullet, frame, (pixel) => Math.min(...pixel) > 240)).toBeGreaterThan(0.1);
    expect(shareOf(bullet, frame, ([red, green, blue]) => red + green + blue < 60)).toBeGreaterThan(0.15);
  }
  expect(Math.min(...[bullet.radius].flat())).toBeGreaterThanOrEqual(radius);
});

test('nothing is drawn over an enemy bullet but the hit box', () => {
  const lowest = Math.min(...BULLETS.map(({ look }) => LOOKS[look].layer));
  const above = Object.keys(LOOKS).filter((name) => LOOKS[name].layer >= lowest);
  expect(above.sort()).toEqual(['shooter.hit-box', ...BULLETS.map(({ look }) => look)].sort());
});
