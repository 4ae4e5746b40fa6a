// Finds one lap in a line that may stop short of its start, overshoot it, or go round several times.
import { forDiscsNear, nearestDisc } from '../course/circle-tree.ts';
import {
  alignment,
  distance,
  extentOf,
  lastOf,
  lengthAlong,
  type Point,
  type Sample,
  samplesOf,
  stepsAlong,
  treeOf,
} from './line.ts';

const MAX_SAMPLES = 20_000;
/** A line is searched until it is this many times its extent long, which is some eighty laps of an oval. */
const MAX_WINDING = 200;
/** In samples, which are half a tolerance apart: the shortest lap, and the shortest stretch that counts as repeated. */
const LEAST_LAP = 16;
const LEAST_REPEAT = 24;
/** The cosine of the widest angle between two passes that go the same way. */
const SAME_WAY = 0.8;
/** A gap in a lap weighs this many times its length, so that a lap is cut where its ends are nearest. */
const GAP_WEIGHT = 3;
/** A lap of this share of the longest is taken to be of the same loop. */
const ALIKE = 0.85;
/** Passes over one place beyond so many samples add nothing, and would cost time by their square. */
const MAX_PASSES = 200;
export const JOINED = 'The ends were joined.';
const TRIMMED = 'The ends were joined, and what ran past them was left out.';

/** How loosely a line may close, in its own units. */
export interface Slack {
  /** Two passes that are this near are on the same road. */
  tolerance: number;
  /** The widest gap between the ends that is joined. */
  gap: number;
  /** A gap of up to this is one more step of the line, and not worth a word. */
  step: number;
  /** How much of the line may lie off the lap, as a share of the lap. */
  tails: number;
}

export interface Lap<Each extends Point = Point> {
  /** The last point joins the first. */
  points: Each[];
  /** What the player is told of how the lap was closed. */
  notes: string[];
}

/** Two samples at which the line is in the same place. */
interface Return {
  from: number;
  to: number;
  /** The length of the lap between them, less the weight of its gap. */
  score: number;
}

function isSameWay(samples: Point[], a: number, b: number): boolean {
  const at = (i: number) => samples[Math.min(Math.max(i, 0), samples.length - 1)];
  return alignment(at(a - 2), at(a + 2), at(b - 2), at(b + 2)) > SAME_WAY;
}

/** For each sample, the later ones that come back to within `reach` of it, in order. */
function returnsOf(samples: Point[], reach: number): number[][] {
  const tree = treeOf(samples);
  return samples.map(({ x, z }, from) => {
    const returns: number[] = [];
    forDiscsNear(tree, x, z, reach, (to) => {
      if (to >= from + LEAST_LAP && returns.length < MAX_PASSES) returns.push(to);
    });
    return returns;
  });
}

/** For each sample, the furthest that a lap from it can go before it drives a stretch for the second time. */
function limitsOf(samples: Point[], returns: number[][]): number[] {
  const repeats = returns.map((later, from) => later.find((to) => isSameWay(samples, from, to)));
  const limits = samples.map(() => Infinity);
  let run = 0;
  for (let from = samples.length - 2; from >= 0; from--) {
    const to = repeats[from];
    run = to === undefined ? 0 : run + 1;
    limits[from] = Math.min(limits[from + 1], to !== undefined && run >= LEAST_REPEAT ? to + LEAST_LAP / 2 : Infinity);
  }
  return limits;
}

/** Of the returns from each sample, the one that makes the longest lap. The longest of all comes first. */
function longestReturns(samples: Point[], returns: number[][], limits: number[], spacing: number): Return[] {
  const longest = returns.flatMap((later, from) => {
    const scored = later
      .filter((to) => to <= limits[from])
      .map((to) => ({ from, to, score: (to - from) * spacing - GAP_WEIGHT * distance(samples[from], samples[to]) }));
    return scored.length > 0 ? [scored.reduce((a, b) => (b.score > a.score ? b : a))] : [];
  });
  return longest.sort((a, b) => b.score - a.score);
}

/** Of several laps of one loop the longest is the noisiest, so this takes the middle one. */
function usualReturn(samples: Point[], longest: Return[]): Return | undefined {
  const alike = longest.filter(
    ({ from, to, score }) => score > ALIKE * longest[0].score && isSameWay(samples, from, to),
  );
  return alike[alike.length >> 1] ?? longest[0];
}

/** The number of samples before and after a lap that are on no part of it. */
function countTails(samples: Point[], { from, to }: Return, reach: number): number {
  const lap = samples.slice(from, to + 1);
  const tree = treeOf(lap);
  const isOff = (point: Point) => distance(point, lap[nearestDisc(tree, point.x, point.z)]) > reach;
  return [...samples.slice(0, from), ...samples.slice(to + 1)].filter(isOff).length;
}

/** Whether the way from the last sample to the first leads backwards from both. */
function overshoots(samples: Point[]): boolean {
  const [first, second] = samples;
  const [before, last] = samples.slice(-2);
  return alignment(last, first, first, second) < 0 && alignment(last, first, before, last) < 0;
}

/** The part of a line between two samples, as a ring that starts nearest to where the line did. */
function cut<Each extends Point>(line: Each[], from: Sample, to: Sample, spacing: number): Each[] {
  const onLine = ({ x, z, after }: Sample) => ({ ...line[after], x, z });
  // A point close to the cut would make a kink of the small gap there.
  const inner = line.slice(from.after + 1, to.after + 1);
  while (inner.length > 0 && distance(inner[0], from) < spacing) inner.shift();
  while (inner.length > 0 && distance(lastOf(inner), from) < 2 * spacing) inner.pop();
  const isApart = distance(to, from) >= 2 * spacing;
  const ring = [onLine(from), ...inner, ...(isApart ? [onLine(to)] : [])];
  const first = nearestDisc(treeOf(ring), line[0].x, line[0].z);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

function searchedPart<Each extends Point>(line: Each[]): Each[] {
  let left = MAX_WINDING * extentOf(line);
  const end = stepsAlong(line).findIndex((step) => {
    left -= step;
    return left < 0;
  });
  return end < 0 ? line : line.slice(0, end);
}

/** The longest lap of a line, whose neighbouring points must differ. An open line has none. */
export function findLap<Each extends Point>(whole: Each[], slack: Slack): Lap<Each> | undefined {
  const line = searchedPart(whole);
  if (line.length < 3) return undefined;
  const spacing = Math.max(slack.tolerance / 2, lengthAlong(line) / MAX_SAMPLES);
  const reach = 2 * spacing;
  const samples = samplesOf(line, spacing);
  const returns = returnsOf(samples, reach);
  const limits = limitsOf(samples, returns);
  const longest = longestReturns(samples, returns, limits, spacing);
  const gap = distance(line[0], lastOf(line));
  const endsMeet = gap <= slack.gap;
  const repeats = limits[0] < samples.length - 1;
  const best = repeats ? usualReturn(samples, longest) : longest.at(0);

  if (best) {
    const length = best.to - best.from;
    const tails = countTails(samples, best, 2 * reach);
    const laps = (samples.length - tails) / length;
    const isLapped = repeats && (endsMeet || laps >= 1.5);
    const isOvershot = gap > reach && overshoots(samples) && (samples.length - length) * spacing <= 3 * slack.gap;
    if (isLapped || (endsMeet ? isOvershot : tails <= slack.tails * length)) {
      const note = laps >= 1.5 ? 'The line goes round more than once, so one lap was taken.' : TRIMMED;
      const points = cut(line, samples[best.from], samples[best.to], spacing);
      return points.length < 3 ? undefined : { points, notes: [note] };
    }
  }
  const points = gap > 0 ? line : line.slice(0, -1);
  if (!endsMeet || line !== whole || points.length < 3) return undefined;
  return { points, notes: gap > slack.step ? [JOINED] : [] };
}
