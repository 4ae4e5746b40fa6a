import { DEGREE, forward, hypot, InputError, lerp, TURN } from '../../ecs/index.ts';
import type { Sketch } from './build-course.ts';
import { buildCircleTree, nearestDisc } from './circle-tree.ts';
import { type CircuitPoint, readCircuitTable } from './circuit-table.ts';
import { headingsOf, type Loop, lengthOf, loopOf, meanHalfWidth, stepsOf, turnsOf, wrap } from './loop.ts';

/** The way back to the first point may be this many road widths, or this many times the longest other step. */
const CLOSING_WIDTHS = 4;
const CLOSING_STEPS = 2.5;
/** A point at which the line turns by more than this is a corner, and no sample of a curve. */
const CORNER = 61 * DEGREE;
/** A curve is made of this many straight pieces for each road width, and of about this many at most. */
const PIECES_PER_WIDTH = 4;
const MAX_PIECES = 100_000;

function checkClosed(points: CircuitPoint[], loop: Loop): void {
  const steps = stepsOf(loop);
  const gap = steps[steps.length - 1];
  const longest = steps.subarray(0, -1).reduce((a, b) => Math.max(a, b));
  if (gap <= Math.max(CLOSING_STEPS * longest, CLOSING_WIDTHS * 2 * meanHalfWidth(loop))) return;
  throw new InputError(
    `The road is not a closed loop: its last point (line ${points.at(-1)?.line}) is ${Math.round(gap)} m from its ` +
      `first (line ${points[0].line}). Add the points between them.`,
  );
}

/** Moves a line whose widths differ to the left and right into the middle of its road. */
function centred(points: CircuitPoint[], loop: Loop): Loop {
  const shifts = Array.from(headingsOf(loop), (heading, i) =>
    forward(heading + TURN / 4, (points[i].left - points[i].right) / 2),
  );
  return { ...loop, x: loop.x.map((x, i) => x + shifts[i].x), z: loop.z.map((z, i) => z + shifts[i].z) };
}

/** Joins points by curves, so that sparse ones make no polygon. Corners and long straights stay as they are. */
function curved(loop: Loop): Loop {
  const { x, z, halfWidth } = loop;
  const steps = stepsOf(loop);
  const turns = turnsOf(loop);
  const headings = headingsOf(loop);
  const handles = Array.from(headings, (heading, i) => {
    const shorterStep = Math.min(steps[i], steps[wrap(i - 1, x.length)]);
    return forward(heading, Math.abs(turns[i]) > CORNER ? 0 : shorterStep / 3);
  });
  const bezier = (a: number, b: number, c: number, d: number, t: number) =>
    lerp(lerp(lerp(a, b, t), lerp(b, c, t), t), lerp(lerp(b, c, t), lerp(c, d, t), t), t);
  const pieceLength = Math.max((2 * meanHalfWidth(loop)) / PIECES_PER_WIDTH, lengthOf(loop) / MAX_PIECES);
  const curveFrom = (from: number) => {
    const to = (from + 1) % x.length;
    const pieces = Math.ceil(steps[from] / pieceLength);
    return Array.from({ length: pieces }, (_, piece) => piece / pieces).map((t) => ({
      x: bezier(x[from], x[from] + handles[from].x, x[to] - handles[to].x, x[to], t),
      z: bezier(z[from], z[from] + handles[from].z, z[to] - handles[to].z, z[to], t),
      halfWidth: lerp(halfWidth[from], halfWidth[to], t),
    }));
  };
  return loopOf([...x.keys()].flatMap(curveFrom));
}

/** The centre line in the lines of a circuit's CSV file. */
export function sketchCircuit(lines: string[]): Sketch {
  const points = readCircuitTable(lines).filter((point, i, all) => {
    const next = all[(i + 1) % all.length];
    return hypot(next.x - point.x, next.y - point.y) > 0;
  });
  if (points.length < 3) throw new InputError('The road is not a closed loop: give at least three different points.');
  const loop = loopOf(points.map(({ x, y, right, left }) => ({ x, z: -y, halfWidth: (right + left) / 2 })));
  checkClosed(points, loop);
  return {
    loop: curved(centred(points, loop)),
    start: { x: loop.x[0], z: loop.z[0], drawn: false },
    grain: 0,
    crossingAt(x, z) {
      const { line } = points[nearestDisc(buildCircleTree(loop.x, loop.z), x, z)];
      return new InputError(
        `The road crosses itself too tightly for a bridge, or runs into itself, at x = ${Math.round(x)}, y = ${Math.round(-z)} (near line ${line}). ` +
          'Move the points there apart.',
      );
    },
  };
}
