import { hypot } from '../../ecs/index.ts';
import type { Spot } from './branches.ts';
import { quantile } from './midline.ts';

/** A point in the middle of a line, with the distance to the line's edge. In pixels. */
export interface Dot extends Spot {
  radius: number;
}

/** A line from one node to another, with dots about a pixel apart. A node is a loose end, or a place where lines meet. */
export interface Stroke {
  dots: Dot[];
  from: number;
  to: number;
}

/** A stroke as it leaves one of its nodes. */
export interface Arm extends Stroke {
  stroke: Stroke;
  /** The same stroke, from its other node. */
  back: Arm;
}

export function distance(a: Spot, b: Spot): number {
  return hypot(b.x - a.x, b.y - a.y);
}

export function between(a: Spot, b: Spot): Spot {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The step of length 1 from one spot towards another. */
export function towards(from: Spot, to: Spot): Spot {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The cosine of the angle between two directions. */
export function alignment(a: Spot, b: Spot): number {
  return a.x * b.x + a.y * b.y;
}

/** The dot at an index, or the nearest that there is. */
export function dotAt(dots: Dot[], index: number): Dot {
  return dots[Math.max(0, Math.min(Math.round(index), dots.length - 1))];
}

export function spanOf({ dots }: Stroke): number {
  return dots.reduce((sum, dot, i) => sum + distance(dotAt(dots, i - 1), dot), 0);
}

export function medianRadius(dots: Dot[]): number {
  return quantile(new Float64Array(dots.map(({ radius }) => radius)), 0.5);
}

/** The arms that leave each node. */
export function armsByNode(strokes: Stroke[]): Map<number, Arm[]> {
  const nodes = new Map<number, Arm[]>();
  for (const stroke of strokes) {
    const onward = { ...stroke, stroke } as Arm;
    onward.back = { dots: stroke.dots.toReversed(), from: stroke.to, to: stroke.from, stroke, back: onward };
    for (const arm of [onward, onward.back]) if (!nodes.get(arm.from)?.push(arm)) nodes.set(arm.from, [arm]);
  }
  return nodes;
}

/** The same lines, with one stroke wherever only two met. */
export function merged(strokes: Stroke[]): Stroke[] {
  const nodes = armsByNode(strokes);
  const used = new Set<Stroke>();
  const result: Stroke[] = [];
  const isPassage = (arms: Arm[] = []) => arms.length === 2;
  // Passages come last, when only plain rings are left.
  for (const first of [...nodes.values()].sort((a, b) => Number(isPassage(a)) - Number(isPassage(b))).flat()) {
    const chain: Arm[] = [];
    for (let arm: Arm | undefined = first; arm && !used.has(arm.stroke); ) {
      used.add(arm.stroke);
      chain.push(arm);
      const { to, back }: Arm = arm;
      arm = isPassage(nodes.get(to)) ? nodes.get(to)?.find((next) => next !== back) : undefined;
    }
    if (chain.length > 0) {
      result.push({ dots: chain.flatMap(({ dots }) => dots), from: first.from, to: chain[chain.length - 1].to });
    }
  }
  return result;
}

/** The strokes that end at nothing, each from its loose end. */
export function looseEnds(strokes: Stroke[]): Arm[] {
  return [...armsByNode(strokes).values()].filter((arms) => arms.length === 1).flat();
}

/** The strokes that hold together in the longest figure. */
export function longestFigure(strokes: Stroke[]): Stroke[] {
  const nodes = armsByNode(strokes);
  let longest = { figure: new Set<Stroke>(), span: 0 };
  for (const first of nodes.keys()) {
    const figure = new Set<Stroke>();
    const waiting = [first];
    for (const node of waiting) {
      for (const { stroke, to } of nodes.get(node) ?? []) {
        figure.add(stroke);
        waiting.push(to);
      }
      nodes.delete(node);
    }
    const span = [...figure].reduce((sum, stroke) => sum + spanOf(stroke), 0);
    if (span > longest.span) longest = { figure, span };
  }
  return [...longest.figure];
}
