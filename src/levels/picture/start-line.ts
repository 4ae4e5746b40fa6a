import { forward, TURN } from '../../ecs/math.ts';
import { blur, headingsOf, type Loop, mean, resample } from '../course/loop.ts';
import type { Spot } from './branches.ts';
import { colourAt, contrast, medianColour, type Picture } from './picture.ts';

/** Where each half of the road is looked at, in half widths from its middle. */
const ACROSS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
const MARK_CONTRAST = 48;
/** A line covers this much of each half of the road. A chequered one covers a half, and a lane line far less. */
const LEAST_COVER = 0.4;
/** With marks on more of the lap than this, they are the road's texture. */
const MOST_MARKED = 0.15;
/** In a narrower road, in pixels, soft edges look like marks. */
const LEAST_HALF_WIDTH = 2.5;
/** Marks less than this many half widths apart are one, like the rows of a chequered line. */
const JOINING_GAP = 0.5;

/** The middle of the boldest line that is painted across the road, if there is one. */
export function findStartLine(picture: Picture, road: Loop): Spot | undefined {
  const halfWidth = mean(road.halfWidth);
  if (halfWidth < LEAST_HALF_WIDTH) return undefined;
  const steady = { ...road, x: blur(road.x, 8), z: blur(road.z, 8) };
  const loop = resample(steady, 1);
  const lefts = Array.from(headingsOf(loop), (heading, i) => forward(heading + TURN / 4, loop.halfWidth[i]));
  const colour = (i: number, side: number) => colourAt(picture, loop.x[i] + side * lefts[i].x, loop.z[i] + side * lefts[i].z);
  const surface = medianColour(lefts.map((_, i) => colour(i, ACROSS[i % ACROSS.length])));
  const isCovered = (i: number, sign: number) =>
    ACROSS.filter((side) => contrast(surface, colour(i, sign * side)) > MARK_CONTRAST).length >= LEAST_COVER * ACROSS.length;
  const marked = lefts.map((_, i) => i).filter((i) => isCovered(i, 1) && isCovered(i, -1));
  if (marked.length === 0 || marked.length > MOST_MARKED * lefts.length) return undefined;
  const lines: number[][] = [[]];
  for (const [order, i] of marked.entries()) {
    if (i - marked[order - 1] > JOINING_GAP * halfWidth) lines.push([]);
    lines[lines.length - 1].push(i);
  }
  const wrapsRound = lines.length > 1 && marked[0] + lefts.length - marked[marked.length - 1] <= JOINING_GAP * halfWidth;
  if (wrapsRound) lines[0].unshift(...lines.splice(-1)[0]);
  const boldest = lines.reduce((a, b) => (b.length > a.length ? b : a));
  const middle = boldest[boldest.length >> 1];
  return { x: loop.x[middle], y: loop.z[middle] };
}
