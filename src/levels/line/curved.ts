import { DEGREE, forward, lerp } from '../../ecs/index.ts';
import { headingsOf, type Loop, lengthOf, loopOf, meanHalfWidth, stepsOf, turnsOf, wrap } from '../course/loop.ts';

/** A point at which the line turns by more than this is a corner, and no sample of a curve. */
const CORNER = 61 * DEGREE;
/** A curve is made of this many straight pieces for each road width, and of about this many at most. */
const PIECES_PER_WIDTH = 4;
const MAX_PIECES = 100_000;

/** Joins points by curves, so that sparse ones make no polygon. Corners and long straights stay as they are. */
export function curved(loop: Loop): Loop {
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
