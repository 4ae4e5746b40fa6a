import type { Mask } from './mask.ts';
import type { Dot, Stroke } from './strokes.ts';

/** Whole numbers for a straight and a slanting step, nearly as 1 is to √2. */
const STEP = { straight: 3, slanting: 4 };

/** From each pixel to the nearest ground, in steps. */
function depthsOf({ width, ink }: Mask, pixels: number[]): Uint16Array {
  const depths = new Uint16Array(ink.length);
  const nearest = (at: number, way: number) =>
    Math.min(
      Math.min(depths[at + way], depths[at + way * width]) + STEP.straight,
      Math.min(depths[at + way * width - 1], depths[at + way * width + 1]) + STEP.slanting,
    );
  for (const at of pixels) depths[at] = nearest(at, -1);
  for (const at of pixels.toReversed()) depths[at] = Math.min(depths[at], nearest(at, 1));
  return depths;
}

/** For each pattern of eight neighbours, clockwise from the one above, whether the pixel among them may go. */
function patternsWhere(mayGo: (around: number[]) => boolean): boolean[] {
  return Array.from({ length: 256 }, (_, pattern) => mayGo(Array.from({ length: 8 }, (_, i) => (pattern >> i) & 1)));
}

const sumOverSides = (term: (side: number) => number) => term(0) + term(2) + term(4) + term(6);

/** Whether the neighbours hold together without the pixel, and no hole opens in its place. */
const isSpare = (p: number[]) => sumOverSides((i) => (1 - p[i]) & (p[i + 1] | p[(i + 2) % 8])) === 1;

/** Guo and Hall's two passes, which peel ink from opposite sides. */
const PEELINGS = [0, 4].map((turn) =>
  patternsWhere((p) => {
    const pairs = Math.min(
      sumOverSides((i) => p[(i + 7) % 8] | p[i]),
      sumOverSides((i) => p[i] | p[i + 1]),
    );
    const isHeld = (p[turn] | p[turn + 1] | (1 - p[turn + 3])) & p[turn + 2];
    return isSpare(p) && pairs >= 2 && pairs <= 3 && !isHeld;
  }),
);
const CORNERS = patternsWhere((p) => isSpare(p) && p.reduce((a, b) => a + b) > 1);

/** Peels the ink down to lines of one pixel, and lists what is left. */
function thin(ink: Uint8Array, pixels: number[], around: number[]): number[] {
  const patternAt = (at: number) => around.reduce((pattern, step, i) => pattern | (ink[at + step] << i), 0);
  let left = pixels;
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    for (const peeling of PEELINGS)
      for (const at of left.filter((at) => ink[at] && peeling[patternAt(at)])) ink[at] = 0;
    left = left.filter((at) => ink[at]);
  }
  for (const at of left) if (CORNERS[patternAt(at)]) ink[at] = 0;
  return left.filter((at) => ink[at]);
}

/** The middle lines of the ink, cut where they meet. The mask must have ground all round its edge. */
export function skeletonOf(mask: Mask): Stroke[] {
  const { width } = mask;
  const ink = mask.ink.slice();
  const around = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1];
  const inked: number[] = [];
  for (let at = ink.indexOf(1); at >= 0; at = ink.indexOf(1, at + 1)) inked.push(at);
  const depths = depthsOf(mask, inked);
  const pixels = thin(ink, inked, around);
  const neighboursOf = (at: number) => around.map((step) => at + step).filter((next) => ink[next]);
  const dotAt = (at: number): Dot => ({
    x: (at % width) + 0.5,
    y: Math.floor(at / width) + 0.5,
    radius: depths[at] / STEP.straight - 0.25,
  });

  // Pixels at which lines end or meet are nodes. Those that touch are one node, named by its first pixel.
  const nodes = new Map<number, number>();
  for (const first of pixels) {
    const cluster = [first];
    for (const at of cluster) {
      if (nodes.has(at) || neighboursOf(at).length === 2) continue;
      nodes.set(at, first);
      cluster.push(...neighboursOf(at));
    }
  }

  const strokes: Stroke[] = [];
  const passed = new Set<number>();
  const followFrom = (start: number) => {
    for (const first of neighboursOf(start)) {
      if (nodes.has(first) || passed.has(first)) continue;
      const path = [start, first];
      for (let at = first; !nodes.has(at); path.push(at)) {
        passed.add(at);
        const [one, other] = neighboursOf(at);
        at = one === path[path.length - 2] ? other : one;
      }
      const [from, to] = [start, path[path.length - 1]].map((at) => nodes.get(at) ?? at);
      strokes.push({ dots: path.map(dotAt), from, to });
    }
  };
  for (const at of nodes.keys()) followFrom(at);
  for (const at of pixels) {
    if (nodes.has(at) || passed.has(at)) continue;
    // A plain ring has no node of its own.
    nodes.set(at, at);
    followFrom(at);
  }
  return strokes;
}
