import { clamp, forward, hypot, InputError, TURN } from '../../ecs/index.ts';
import type { Sketch } from '../course/build-course.ts';
import { blur, headingsOf, type Loop, mean, resample, wrap } from '../course/loop.ts';
import { LevelError } from '../level-error.ts';
import type { Spot } from './branches.ts';
import { isInk, type Mask } from './mask.ts';
import { colourAt, contrast, medianColour, type Picture, toWorkingSize } from './picture.ts';
import type { Region } from './regions.ts';
import { roadOf } from './ring.ts';
import { searchPicture } from './search.ts';

/** Wobbles of so many pixels are the steps of the picture's grid. A narrow road has real bends of the greater size. */
const PIXEL_GRAIN = { least: 2.5, most: 4 };
/** A pen line is widened until a lap is at most this many road widths, or it would take many minutes. */
const LONGEST_LAP = 500;

function refusal(picture: Picture, { x, y }: Spot, fault: string, advice: string): LevelError {
  const place = { x: clamp(x / picture.width, 0, 1), y: clamp(y / picture.height, 0, 1) };
  return new LevelError(`${fault} near pixel (${Math.round(x)}, ${Math.round(y)}). ${advice}`, place);
}

/** The centre line of the road in a picture, clockwise. `onGuess` is called whenever a way to read it has been tried. */
export function sketchPicture(full: Picture, onGuess: () => void): Sketch {
  const { picture, zoom } = toWorkingSize(full);
  const inFile = ({ x, y }: Spot) => ({ x: x * zoom, y: y * zoom });
  const crossingAt = (x: number, y: number) =>
    refusal(full, { x, y }, 'The road crosses itself or branches', 'Draw one loop whose stretches do not touch.');
  const verdict = searchPicture(picture, onGuess);
  if (!verdict) {
    throw new InputError('There is no road in the picture. Draw a loop in a colour that stands out from the ground.');
  }
  const { finding, mask } = verdict;
  if (finding.kind === 'branch') throw crossingAt(finding.spot.x * zoom, finding.spot.y * zoom);
  if (finding.kind === 'open') {
    const end = inFile(findLooseEnd(mask, finding.figure));
    throw refusal(
      full,
      end,
      'The road is not a closed loop: it ends',
      'Join its ends, and leave ground inside the loop.',
    );
  }
  const road = roadOf(finding.ring);
  const line = findStartLine(picture, road);
  const leastHalfWidth = finding.ring.length / LONGEST_LAP / 2;
  return {
    loop: {
      x: road.x.map((x) => x * zoom),
      z: road.z.map((z) => z * zoom),
      halfWidth: road.halfWidth.map((halfWidth) => Math.max(halfWidth, leastHalfWidth) * zoom),
    },
    start: line && { x: line.x * zoom, z: line.y * zoom, drawn: true },
    grain: clamp(finding.ring.width / 2, PIXEL_GRAIN.least, PIXEL_GRAIN.most) * zoom,
    crossingAt,
  };
}

/** Ends closer than this share of the way between them face each other across a gap. */
const GAP_SHARE = 0.1;

/** The pixel of a figure that takes the most steps through ink to reach. */
function furthestFrom(mask: Mask, from: Spot): Spot & { steps: number } {
  const { width } = mask;
  const seen = new Uint8Array(mask.ink.length);
  let front = [from.y * width + from.x];
  for (let steps = 0; ; steps++) {
    const next: number[] = [];
    for (const pixel of front) {
      const column = pixel % width;
      const row = (pixel - column) / width;
      for (let y = row - 1; y <= row + 1; y++) {
        for (let x = column - 1; x <= column + 1; x++) {
          if (!isInk(mask, x, y) || seen[y * width + x]) continue;
          seen[y * width + x] = 1;
          next.push(y * width + x);
        }
      }
    }
    const last = front[front.length >> 1];
    if (next.length === 0) return { x: last % width, y: Math.floor(last / width), steps };
    front = next;
  }
}

/** Where a road that is no loop stops: the middle of its gap, or else one of its ends. */
function findLooseEnd(mask: Mask, figure: Region): Spot {
  const one = furthestFrom(mask, figure);
  const other = furthestFrom(mask, one);
  const isGap = hypot(other.x - one.x, other.y - one.y) < GAP_SHARE * other.steps;
  return isGap ? { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 } : one;
}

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
function findStartLine(picture: Picture, road: Loop): Spot | undefined {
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
