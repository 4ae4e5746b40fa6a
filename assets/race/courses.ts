// Draws the shipped courses and the start flag: npm run ts assets/race/courses.ts
import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { encode } from 'fast-png';

/** Each course is a polygon of `[x, y, radius]` corners, rounded off, with a road of `road` pixels. */
const COURSES = {
  // Flowing bends, and two that need the brakes.
  meadow: {
    size: [1000, 640],
    road: 28,
    corners: [
      [930, 580, 70],
      [930, 330, 110],
      [700, 290, 55],
      [690, 60, 75],
      [430, 60, 130],
      [330, 300, 110],
      [70, 200, 42],
      [70, 580, 130],
    ],
  },
  // Long straights into a hairpin and a chicane.
  speedway: {
    size: [1400, 640],
    road: 28,
    corners: [
      [1340, 580, 230],
      [1340, 70, 230],
      [800, 70, 60],
      [720, 170, 50],
      [620, 90, 70],
      [50, 250, 42],
      [50, 350, 42],
      [330, 370, 90],
      [380, 580, 110],
    ],
  },
  // A mountain pass of hairpins.
  switchback: {
    size: [900, 760],
    road: 28,
    corners: [
      [840, 700, 60],
      [840, 570, 48],
      [470, 560, 42],
      [470, 460, 42],
      [830, 430, 44],
      [830, 325, 44],
      [440, 310, 42],
      [440, 210, 42],
      [760, 170, 46],
      [740, 60, 46],
      [250, 60, 120],
      [250, 330, 90],
      [60, 440, 100],
      [110, 700, 90],
    ],
  },
  // Square street corners.
  'old-town': {
    size: [900, 640],
    road: 28,
    corners: [
      [840, 580, 36],
      [840, 380, 34],
      [640, 380, 32],
      [640, 230, 32],
      [780, 230, 32],
      [780, 60, 36],
      [440, 60, 34],
      [440, 300, 34],
      [270, 300, 32],
      [270, 140, 32],
      [60, 140, 36],
      [60, 440, 34],
      [190, 440, 32],
      [190, 580, 34],
    ],
  },
  // A little of everything, at length.
  'grand-prix': {
    size: [1400, 900],
    road: 26,
    corners: [
      [1330, 840, 38],
      [1330, 720, 44],
      [1110, 620, 90],
      [1160, 430, 90],
      [1340, 300, 130],
      [1220, 50, 110],
      [900, 90, 36],
      [930, 420, 70],
      [740, 540, 80],
      [620, 340, 100],
      [680, 110, 60],
      [420, 50, 200],
      [60, 210, 40],
      [80, 300, 40],
      [400, 300, 45],
      [400, 530, 110],
      [70, 600, 90],
      [130, 840, 110],
    ],
  },
  // A knot, which passes over and under itself by turns.
  flyover: {
    size: [1200, 760],
    road: 28,
    corners: [
      [1140, 700, 90],
      [1140, 430, 110],
      [560, 400, 120],
      [330, 60, 90],
      [60, 90, 90],
      [80, 330, 90],
      [760, 200, 200],
      [1090, 270, 70],
      [1110, 60, 70],
      [800, 60, 70],
      [660, 560, 70],
      [140, 470, 70],
      [110, 700, 70],
    ],
  },
};

function roundedPath(corners) {
  const arcs = corners.map(([x, y, radius], i) => {
    const toward = ([otherX, otherY]) => Math.atan2(otherY - y, otherX - x);
    const back = toward(corners.at(i - 1));
    const on = toward(corners[(i + 1) % corners.length]);
    const reach = radius / Math.abs(Math.tan((on - back) / 2));
    const at = (angle) => `${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
    return `${at(back)} A${radius} ${radius} 0 0 ${Number(Math.sin(on - back) < 0)} ${at(on)}`;
  });
  return `M${arcs.join(' L')}Z`;
}

function saveGrey(name, [width, height], shapes) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="white"/>${shapes}</svg>`;
  const data = new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels.filter((_, i) => i % 4 === 0);
  writeFileSync(
    new URL(`${name}.png`, import.meta.url),
    encode({ width, height, data, channels: 1 }, { zlib: { level: 9 } }),
  );
}

for (const [name, { size, road, corners }] of Object.entries(COURSES)) {
  saveGrey(name, size, `<path d="${roundedPath(corners)}" fill="none" stroke="black" stroke-width="${road}"/>`);
}

saveGrey(
  'flag',
  [192, 128],
  `<pattern id="checks" width="64" height="64" patternUnits="userSpaceOnUse">
    <path d="M0 0h32v64h32V32H0z" fill="#1c1c1c"/></pattern><rect width="100%" height="100%" fill="url(#checks)"/>`,
);
