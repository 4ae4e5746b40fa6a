// Seeded drawings and photographs as a hand makes them, each with the centre line that it must be read as.
import { drawJpeg, drawPng, onDesk, randomLoop, seededRandom, stroke } from '../draw.ts';

export const SIZE = { width: 800, height: 600 };
const COUNT = 360;

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const stepAt = (points, i) => points[(i + 1) % points.length].map((value, axis) => value - points[i][axis]);
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
const sineBetween = (a, b) => Math.abs(cross(a, b)) / Math.hypot(...a) / Math.hypot(...b);

/** The pairs of indices at which a loop crosses itself. */
export function crossingsOf(points) {
  const steps = points.map((_, i) => stepAt(points, i));
  const crossings = [];
  for (let i = 0; i < points.length; i++) {
    for (let j = Number(i === points.length - 1); j < i - 1; j++) {
      const between = [points[j][0] - points[i][0], points[j][1] - points[i][1]];
      const shares = [steps[j], steps[i]].map((step) => cross(between, step) / cross(steps[i], steps[j]));
      if (shares.every((share) => share >= 0 && share < 1)) crossings.push([i, j]);
    }
  }
  return crossings;
}

/** The points moved and stretched to fill the picture but for a margin. */
function fitted(points, margin) {
  const [xs, ys] = [SIZE.width, SIZE.height].map((side, axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => side * (margin + ((1 - 2 * margin) * (value - low)) / (high - low)));
  });
  return xs.map((x, i) => [x, ys[i]]);
}

/** Whether a loop has no bend that is tight for a road, and its crossings are clear and well apart. */
function isRoomy(points, road) {
  const isGentle = (_, i) => {
    const [step, next] = [i, (i + 1) % COUNT].map((index) => stepAt(points, index));
    return Math.hypot(...step) > road * sineBetween(step, next);
  };
  if (!points.every(isGentle)) return false;
  const crossings = crossingsOf(points);
  return crossings.every(
    ([i, j], n) =>
      sineBetween(stepAt(points, i), stepAt(points, j)) > 0.4 &&
      crossings.slice(0, n).every(([other]) => apart(points[i], points[other]) > 5 * road),
  );
}

/** A random loop that crosses itself at least once, and has room for a road of this width. */
export function tangle(seed, road, margin = 0.08) {
  const random = seededRandom(seed);
  for (;;) {
    const waves = [0, 1].map(() => [1, 2, 3, 4].map((turns) => [turns, random() ** 2 / turns, 7 * random()]));
    const at = (t) =>
      waves.map((axis) => axis.reduce((sum, [turns, size, phase]) => sum + size * Math.sin(turns * t + phase), 0));
    const points = fitted(
      Array.from({ length: COUNT }, (_, i) => at((2 * Math.PI * i) / COUNT)),
      margin,
    );
    if (isRoomy(points, Math.max(road, 14)) && crossingsOf(points).length > 0) return points;
  }
}

export const plainLoop = (seed, margin = 0.08) => fitted(randomLoop(seed), margin);

/** The loop from a point that is far from its other stretches, where a hand could begin it. */
function fromClearPlace(points) {
  const room = points.map((point, i) =>
    Math.min(
      ...points
        .filter((_, j) => Math.abs(((i - j + 1.5 * COUNT) % COUNT) - COUNT / 2) > 40)
        .map((other) => apart(point, other)),
    ),
  );
  const first = room.indexOf(Math.max(...room));
  return [...points.slice(first), ...points.slice(0, first)];
}

/** An open line along a loop, whose ends lie `past` each other (short if negative) and `aside` of each other. */
export function withEnds(loop, { past, aside }) {
  const points = fromClearPlace(loop);
  const along = [0];
  for (let i = 0; i < COUNT; i++) along.push(along[i] + Math.hypot(...stepAt(points, i)));
  const lap = along[COUNT];
  const line = [];
  for (let at = -past / 2; at <= lap + past / 2; at += 2) {
    const onLap = (at + lap) % lap;
    const i = along.findLastIndex((value) => value <= onLap);
    const step = stepAt(points, i).map((value) => value / (along[i + 1] - along[i]));
    const nearEnd = (from) => Math.max(0, 1 - (from + past / 2) / 80) ** 2;
    const out = aside[0] * nearEnd(at) + aside[1] * nearEnd(lap - at);
    const on = onLap - along[i];
    line.push([points[i][0] + on * step[0] - out * step[1], points[i][1] + on * step[1] + out * step[0]]);
  }
  return line;
}

const open = (points, width, colour) => stroke(points, width, colour, { open: true });
const beside = (points, out) =>
  points.map(([x, y], i) => {
    const [dx, dy] = stepAt(points, i);
    return [x - (out * dy) / Math.hypot(dx, dy), y + (out * dx) / Math.hypot(dx, dy)];
  });

/** Ways to draw a road of some width along a loop. */
export const STYLES = {
  brush: (points, road) => stroke(points, road),
  'lane line': (points, road) =>
    stroke(points, road, '#555') + stroke(points, road / 10, 'white', { more: 'stroke-dasharray="12 10"' }),
  outlines: (points, road) => stroke(points, road + 4) + stroke(points, road, 'white'),
  'outlines that cross': (points, road) =>
    [-1, 1].map((side) => stroke(beside(points, side * (road / 2 + 1)), 2)).join(''),
};

/** Ways in which the ends of a line of some width fail to meet. */
export const SLIPS = {
  'stop short': (road) => ({ past: -2.2 * road - 6, aside: [0, 0] }),
  'stop short and aside': (road) => ({ past: -1.8 * road - 4, aside: [0.6 * road, -0.6 * road] }),
  'pass side by side': (road) => ({ past: 2 * road + 10, aside: [road + 2, -road - 2] }),
  'cross and run on': (road) => ({ past: 90, aside: [road + 25, road + 25] }),
};

export const drawing = (shapes) => drawPng(shapes, SIZE);
export const drawnWithEnds = (points, road, slip) => drawing(open(withEnds(points, slip), road, 'black'));

const rules = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('');
const rule = (x, y, width, height, colour) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colour}"/>`;
const RULINGS = [
  '',
  rules(32, (i) => rule(0, 21 * i, 900, 1, '#68c8')) + rule(100, 0, 1, 700, '#d559'),
  rules(60, (i) => rule(-40, 15 * i - 40, 900, 0.8, '#68b7') + rule(15 * i - 40, -40, 0.8, 700, '#68b7')),
  rules(40, (i) => rule(-40, 22 * i - 40, 900, 0.8, '#6666') + rule(22 * i - 40, -40, 0.8, 700, '#6666')),
];
const PENS = [
  [2, '#238'],
  [2, '#555'],
  [8, '#163'],
  [3, '#c22'],
  [14, '#222'],
  [4, '#111'],
  [2.5, '#777'],
];

/** A photo of a line on plain, ruled or squared paper. The seed chooses the pen, the paper, the desk and the light. */
export function photo(seed, line) {
  const shapes = open(line, ...PENS[seed % PENS.length]);
  const ruling = RULINGS[seed % RULINGS.length];
  return drawJpeg(onDesk(shapes, seed, { ...SIZE, ruling }), { ...SIZE, grain: 7, jpegQuality: 75 });
}
