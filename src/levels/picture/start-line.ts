import { forward, TURN } from '../../ecs/index.ts';
import { blur, headingsOf, type Loop, mean, resample, wrap } from '../course/loop.ts';
import type { Spot } from './branches.ts';
import { colourAt, contrast, medianColour, type Picture } from './picture.ts';

/** Where the road is looked at, in half widths from its middle. */
const ACROSS = [-0.7, -0.6, -0.5, -0.4, -0.3, -0.2, -0.1, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];
const MARK_CONTRAST = 48;
/** A line covers this much of the road. A chequered one covers a half, and a lane line far less. */
const LEAST_COVER = 0.35;
/** A line reaches this far to both sides, in half widths, which a blot or an arrow does not. */
const LEAST_SPAN = 0.6;
/** With marks on more of the lap than this, they are the road's texture. */
const MOST_MARKED = 0.15;
/** In a narrower road, in pixels, soft edges look like marks. */
const LEAST_HALF_WIDTH = 2.5;
/** Marks less than this many half widths apart are one, like the rows of a chequered line. */
const JOINING_GAP = 0.5;
const STEADYING_PASSES = 6;

/** A cross-section of the road, with the places across it that differ from its surface. */
interface Mark {
  along: number;
  sides: number[];
}

function marksOn(picture: Picture, loop: Loop): Mark[] {
  const lefts = Array.from(headingsOf(loop), (heading, i) => forward(heading + TURN / 4, loop.halfWidth[i]));
  const colour = (i: number, side: number) =>
    colourAt(picture, loop.x[i] + side * lefts[i].x, loop.z[i] + side * lefts[i].z);
  const surface = medianColour(lefts.map((_, i) => colour(i, ACROSS[i % ACROSS.length])));
  return lefts
    .map((_, along) => ({
      along,
      sides: ACROSS.filter((side) => contrast(surface, colour(along, side)) > MARK_CONTRAST),
    }))
    .filter(({ sides }) => sides.length >= LEAST_COVER * ACROSS.length);
}

/** Gathers marks that are at most `gap` apart, on a lap of `count` cross-sections. */
function groupsOf(marks: Mark[], count: number, gap: number): Mark[][] {
  const startsGroup = (mark: Mark, i: number) => wrap(mark.along - marks[wrap(i - 1, marks.length)].along, count) > gap;
  const first = Math.max(0, marks.findIndex(startsGroup));
  const groups: Mark[][] = [];
  for (let n = 0; n < marks.length; n++) {
    const i = (first + n) % marks.length;
    if (n === 0 || startsGroup(marks[i], i)) groups.push([]);
    groups[groups.length - 1].push(marks[i]);
  }
  return groups;
}

/** The middle of the boldest line that is painted across the road, if there is one. */
export function findStartLine(picture: Picture, road: Loop): Spot | undefined {
  const halfWidth = mean(road.halfWidth);
  if (halfWidth < LEAST_HALF_WIDTH) return undefined;
  const loop = resample({ ...road, x: blur(road.x, STEADYING_PASSES), z: blur(road.z, STEADYING_PASSES) }, 1);
  const marks = marksOn(picture, loop);
  if (marks.length > MOST_MARKED * loop.x.length) return undefined;
  const reaches = (group: Mark[], sign: number) =>
    group.some(({ sides }) => sides.some((side) => sign * side >= LEAST_SPAN));
  const [boldest] = groupsOf(marks, loop.x.length, JOINING_GAP * halfWidth)
    .filter((group) => reaches(group, 1) && reaches(group, -1))
    .sort((a, b) => b.length - a.length);
  if (!boldest) return undefined;
  const { along } = boldest[boldest.length >> 1];
  return { x: loop.x[along], y: loop.z[along] };
}
