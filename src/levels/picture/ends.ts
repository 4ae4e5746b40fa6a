import { lerp } from '../../ecs/index.ts';
import type { Spot } from './branches.ts';
import {
  type Arm,
  alignment,
  between,
  type Dot,
  distance,
  dotAt,
  longestFigure,
  looseEnds,
  medianRadius,
  merged,
  type Stroke,
  spanOf,
  towards,
} from './strokes.ts';

// Sizes are in line widths. With a thin pen, slips of the hand are many widths long, so they are also in laps.
const GAP = { widths: 2.6, laps: 0.02 };
const OVERSHOOT = { widths: 2.5, laps: 0.045, lapsIfBoth: 0.1 };
/** A stub that stands out by less than this many widths is a corner, or a bump in the line's edge. */
const BUMP = 0.6;
/** Two stubs within this many widths of each other are ends that overlap, however short they are. */
const OVERLAP = 4;
/** A stub this many times as wide as the line is two stretches side by side, with a hairpin at its end. */
const DOUBLE = 1.6;
/** A stub this many times as wide as the line is the point of a sharp corner. */
const POINT = 1.2;
const MOST_ENDS = 400;

/** The usual width of the line, and its whole length. */
export interface Measures {
  width: number;
  lap: number;
}

/** A place where the ends of the line did not meet as they should. */
export interface Join extends Spot {
  fault: 'gap' | 'overshoot';
}

/** The strokes that have one loose end, each from that end. */
function stubsOf(strokes: Stroke[]): Arm[] {
  const ends = looseEnds(strokes);
  const loose = new Set(ends.map(({ from }) => from));
  return ends.filter(({ to }) => !loose.has(to));
}

const baseOf = ({ dots }: Arm) => dots[dots.length - 1];
const standsOut = (stub: Arm) => spanOf(stub) + stub.dots[0].radius - baseOf(stub).radius;

function without(strokes: Stroke[], arms: Arm[]): Stroke[] {
  const gone = new Set(arms.map(({ stroke }) => stroke));
  return merged(strokes.filter((stroke) => !gone.has(stroke)));
}

export function isHairpin({ dots }: Stroke, { width }: Measures): boolean {
  return 2 * medianRadius(dots) > DOUBLE * width + 2;
}

function withoutBumps(strokes: Stroke[], { width }: Measures): Stroke[] {
  const bumps = stubsOf(strokes).filter((stub) => standsOut(stub) < BUMP * width + 2);
  return without(strokes, bumps);
}

function headingOut({ dots }: Arm, width: number): Spot {
  return towards(dotAt(dots, 2 * width + 4), dots[0]);
}

function link(end: Arm, target: Dot, to: number): Stroke {
  const [tip] = end.dots;
  const steps = Math.ceil(distance(tip, target)) + 1;
  const radius = medianRadius(end.dots);
  const dots = Array.from({ length: steps + 1 }, (_, i) => ({
    x: lerp(tip.x, target.x, i / steps),
    y: lerp(tip.y, target.y, i / steps),
    radius,
  }));
  return { dots, from: end.from, to };
}

/** The links between loose ends that face each other across a gap, the nearest first. */
function linksBetweenEnds(ends: Arm[], reach: number, width: number): Stroke[] {
  const pairs = ends
    .flatMap((a, i) => ends.slice(0, i).map((b) => ({ a, b, gap: distance(a.dots[0], b.dots[0]) })))
    .filter(({ a, b, gap }) => {
      if (gap > reach || (a.stroke === b.stroke && spanOf(a) < 4 * gap)) return false;
      const across = towards(a.dots[0], b.dots[0]);
      return alignment(headingOut(a, width), across) - alignment(headingOut(b, width), across) > 0.5;
    });
  const taken = new Set<Arm>();
  return pairs
    .sort((one, other) => one.gap - other.gap)
    .filter(({ a, b }) => !taken.has(a) && !taken.has(b) && taken.add(a).add(b))
    .map(({ a, b }) => link(a, b.dots[0], b.from));
}

/** Leads a loose end into the side of a line that it stops short of or runs beside, if there is one. */
function linkedToSide(strokes: Stroke[], end: Arm, reach: number, width: number): Stroke[] | undefined {
  const [tip] = end.dots;
  const own = new Set(end.dots.slice(0, 3 * reach));
  const nearestTo = (spot: Spot) => {
    let nearest = { stroke: end.stroke, index: 0, gap: Infinity };
    for (const stroke of strokes) {
      stroke.dots.forEach((dot, index) => {
        const gap = distance(spot, dot);
        if (gap < nearest.gap && !own.has(dot)) nearest = { stroke, index, gap };
      });
    }
    return nearest;
  };
  const { gap } = nearestTo(tip);
  if (gap > reach) return undefined;
  const heading = headingOut(end, width);
  const { stroke, index } = nearestTo({ x: tip.x + 2 * gap * heading.x, y: tip.y + 2 * gap * heading.y });
  // The nodes of the picture are numbered from 0 up.
  const node = -1 - end.from;
  return merged([
    ...strokes.filter((other) => other !== stroke),
    { ...stroke, dots: stroke.dots.slice(0, index + 1), to: node },
    { ...stroke, dots: stroke.dots.slice(index), from: node },
    link(end, stroke.dots[index], node),
  ]);
}

/** The stubs that are left where a line runs on past its beginning, and the points of sharp corners. */
function overshootsOf(strokes: Stroke[], measures: Measures): Arm[] {
  const { width, lap } = measures;
  const stubs = stubsOf(strokes).filter((stub) => !isHairpin(stub, measures));
  const limit = Math.max(OVERSHOOT.widths * width, OVERSHOOT.laps * lap);
  const longest = OVERSHOOT.lapsIfBoth * lap;
  if (stubs.length === 2 && stubs.every((stub) => standsOut(stub) < longest)) {
    // Ends that have crossed point away from each other, unlike the sides of a lobe that is open.
    const [one, other] = stubs.map((stub) => towards(baseOf(stub), stub.dots[0]));
    if (distance(baseOf(stubs[0]), baseOf(stubs[1])) < longest && alignment(one, other) < 0.4) return stubs;
  }
  return stubs.filter((stub) => standsOut(stub) <= limit);
}

/** The main figure among some strokes, with its small gaps closed and its short stubs cut off. */
export function joinEnds(drawn: Stroke[], measures: Measures): { strokes: Stroke[]; joins: Join[] } {
  const { width, lap } = measures;
  const reach = width + Math.max(GAP.widths * width, GAP.laps * lap);
  let strokes = withoutBumps(withoutBumps(drawn, measures), measures);
  const ends = looseEnds(strokes);
  if (ends.length > MOST_ENDS) return { strokes: longestFigure(strokes), joins: [] };

  const links = linksBetweenEnds(ends, reach, width);
  strokes = longestFigure(merged([...strokes, ...links]));
  const kept = new Set(strokes.flatMap(({ dots }) => dots));
  const joins = links
    .filter(({ dots }) => kept.has(dots[0]))
    .map(({ dots }): Join => ({ ...between(dots[0], dots[dots.length - 1]), fault: 'gap' }));

  const cutOvershoots = () => {
    const stubs = overshootsOf(strokes, measures);
    strokes = without(strokes, stubs);
    const isEnd = (stub: Arm) => standsOut(stub) > width + 2 && 2 * medianRadius(stub.dots) < POINT * width + 1;
    const overlaps = (stub: Arm) =>
      stubs.some((other) => other !== stub && distance(baseOf(stub), baseOf(other)) < OVERLAP * width);
    return stubs.filter((stub) => isEnd(stub) || overlaps(stub));
  };
  for (const stub of cutOvershoots()) joins.push({ ...baseOf(stub), fault: 'overshoot' });

  const endsLeft = () => looseEnds(strokes).filter((end) => !isHairpin(end, measures));
  for (const { from } of endsLeft().length <= 2 ? endsLeft() : []) {
    const end = endsLeft().find((other) => other.from === from);
    const linked = end && linkedToSide(strokes, end, reach, width);
    if (!linked) continue;
    strokes = linked;
    joins.push({ ...end.dots[0], fault: 'gap' });
    cutOvershoots();
  }
  return { strokes, joins };
}
