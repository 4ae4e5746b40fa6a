import { isHairpin, type Measures } from './ends.ts';
import {
  type Arm,
  alignment,
  armsByNode,
  type Dot,
  dotAt,
  medianRadius,
  merged,
  type Stroke,
  spanOf,
  towards,
} from './strokes.ts';

/** Nodes that are less than this many line widths apart are one. */
const SAME_NODE = 1.5;
/** Two stretches share a stroke that is this many times as wide as theirs, or no longer than these widths or laps. */
const SHARED = { boldness: 1.12, pixels: 0.3, widths: 2.2, laps: 0.015 };
/** A long stroke, or one between other forks than a Y, must be bolder still: it may be a short cut that was drawn with a heavier hand. */
const LONG = { widths: 20, boldness: 1.35 };
/** Stretches are measured for this many widths beside a junction. Their radius is at most that many: more is the next junction's. */
const BESIDE = 8;
const BOLDEST_BESIDE = 0.65;

/** A place where stretches of the road cross or touch. */
export interface Junction {
  /** The arms at its one node or, where the stretches run together for a while, at each end of that. */
  sides: Arm[][];
  /** The line that they share, from the first side to the second. Without a second, it ends in a hairpin. */
  shared: Dot[];
}

/** The strokes without the short ones between nodes that are one. */
function withCloseNodesJoined(strokes: Stroke[], { width }: Measures): Stroke[] {
  const leaders = new Map<number, number>();
  const leaderOf = (node: number): number => (leaders.has(node) ? leaderOf(leaders.get(node) ?? node) : node);
  const long = strokes.filter((stroke) => {
    if (spanOf(stroke) >= SAME_NODE * width + 2) return true;
    const [from, to] = [leaderOf(stroke.from), leaderOf(stroke.to)];
    if (from !== to) leaders.set(from, to);
    return false;
  });
  return merged(long.map(({ dots, from, to }) => ({ dots, from: leaderOf(from), to: leaderOf(to) })));
}

/** The junctions of a figure, or else a dot at which it branches: a road leaves each junction as often as it comes. */
export function findJunctions(strokes: Stroke[], measures: Measures): Junction[] | Dot {
  const { width, lap } = measures;
  const nodes = armsByNode(withCloseNodesJoined(strokes, measures));
  const othersAt = (arm: Arm) => (nodes.get(arm.from) ?? []).filter((other) => other !== arm);
  const headingOf = ({ dots }: Arm) => towards(dots[0], dotAt(dots, 2 * width + 6));
  // A side road leaves at an angle, but stretches that have run together part as the arms of a Y.
  const leadsIntoOthers = (arm: Arm) => othersAt(arm).every((other) => alignment(headingOf(arm), headingOf(other)) < 0);
  const forks = [...nodes.values()].filter((arms) => arms.length === 3).flat();
  const candidates = forks.map((arm) => {
    const sides = [othersAt(arm), othersAt(arm.back)];
    const beside = Math.max(...sides.flat().map(({ dots }) => medianRadius(dots.slice(0, BESIDE * width))));
    const radius = arm.dots.reduce((sum, dot) => sum + dot.radius, 0) / arm.dots.length;
    const isPlainFork = [arm, arm.back].every(leadsIntoOthers);
    const boldness = radius / (Math.min(beside, BOLDEST_BESIDE * width) + SHARED.pixels);
    const needed = isPlainFork && spanOf(arm) < LONG.widths * width ? SHARED.boldness : LONG.boldness;
    const shortness = Math.max(SHARED.widths * width, SHARED.laps * lap) / spanOf(arm);
    return { arm, sides, likelihood: Math.max(boldness / needed, shortness) };
  });

  const junctions: Junction[] = [];
  for (const { arm, sides, likelihood } of candidates.sort((a, b) => b.likelihood - a.likelihood)) {
    const fits = sides[1].length === 2 ? likelihood >= 1 : sides[1].length === 0 && isHairpin(arm, measures);
    if (!fits || arm.from === arm.to || !nodes.has(arm.from) || !nodes.has(arm.to)) continue;
    junctions.push({ sides, shared: arm.dots });
    nodes.delete(arm.from);
    nodes.delete(arm.to);
  }
  for (const arms of nodes.values()) {
    if (arms.length % 2 === 1) return arms[0].dots[0];
    junctions.push({ sides: [arms], shared: [] });
  }
  return junctions;
}
