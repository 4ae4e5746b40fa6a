import { hypot, lerp } from '../../ecs/index.ts';
import { mean } from '../course/loop.ts';
import type { Spot } from './branches.ts';
import { isInk, type Mask } from './mask.ts';
import { outlineOf } from './outline.ts';
import { boxArea, findRegions, type Region, widestIn } from './regions.ts';

/** Openings cut a maze into pieces. A piece has a box of this share of the largest one's, which a letter has not. */
const LEAST_PIECE = 0.02;
/** What stands in a frame or on a sheet takes this share of it. */
const LEAST_CONTENT = 0.1;
/** This share of each side lies on a straight line, give or take a pixel and this share of its length. */
const STRAIGHT = { share: 0.55, slack: 0.006 };
const LEAST_SIDE = 3;
/** A side is looked for through so many pairs of points. */
const TRIALS = 16;

/** A side of a maze: `across = offset + slope * along`. */
interface Side {
  offset: number;
  slope: number;
}

/** The straight line that most points lie on, whatever the others do. */
function straightSide(along: number[], across: number[]): Side | undefined {
  const count = along.length;
  if (count < LEAST_SIDE) return undefined;
  const slack = Math.min(1, count / 100) + STRAIGHT.slack * count;
  let most: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const from = Math.floor(((2 / 3) * count * trial) / TRIALS);
    const to = from + Math.floor(count / 3);
    const slope = (across[to] - across[from]) / (along[to] - along[from]);
    const isNear = (i: number) => Math.abs(across[i] - across[from] - slope * (along[i] - along[from])) <= slack;
    const near = [...along.keys()].filter(isNear);
    if (near.length > most.length) most = near;
  }
  if (most.length < STRAIGHT.share * count) return undefined;
  const meanOf = (term: (i: number) => number) => mean(Float64Array.from(most, term));
  const [middle, level] = [meanOf((i) => along[i]), meanOf((i) => across[i])];
  const slope =
    meanOf((i) => (along[i] - middle) * (across[i] - level)) / meanOf((i) => (along[i] - middle) * (along[i] - middle));
  return { slope, offset: level - slope * middle };
}

/** The two sides that bound some points from above and below. */
function sidesAround(along: number[], across: number[]): (Side | undefined)[] {
  const spans = new Map<number, [number, number]>();
  along.forEach((place, i) => {
    if (Number.isInteger(place)) return;
    const [low, high] = spans.get(place) ?? [Infinity, -Infinity];
    spans.set(place, [Math.min(low, across[i]), Math.max(high, across[i])]);
  });
  const sorted = [...spans].sort(([a], [b]) => a - b);
  const places = sorted.map(([place]) => place);
  return [0, 1].map((end) =>
    straightSide(
      places,
      sorted.map(([, span]) => span[end]),
    ),
  );
}

function cornerOf(level: Side, upright: Side): Spot {
  const x = (upright.offset + upright.slope * level.offset) / (1 - upright.slope * level.slope);
  return { x, y: level.offset + level.slope * x };
}

/** The corners of what stands on some ground, clockwise from the top left, if it has four straight sides. */
function cornersOn(mask: Mask, ground: Region, widest: Region): Spot[] | undefined {
  const overlaps = ({ left, right, y, bottom }: Region) =>
    left <= widest.right && right >= widest.left && y <= widest.bottom && bottom >= widest.y;
  const outlines = ground.children
    .filter((piece) => overlaps(piece) && boxArea(piece) >= LEAST_PIECE * boxArea(widest))
    .map((piece) => outlineOf(mask, piece));
  const xs = outlines.flatMap(({ x }) => [...x]);
  const ys = outlines.flatMap(({ z }) => [...z]);
  const [top, bottom] = sidesAround(xs, ys);
  const [left, right] = sidesAround(ys, xs);
  if (!top || !bottom || !left || !right) return undefined;
  return [cornerOf(top, left), cornerOf(top, right), cornerOf(bottom, right), cornerOf(bottom, left)];
}

/** What lies between four corners, as if seen from straight above. */
function straightened(mask: Mask, [a, b, c, d]: Spot[]): Mask | undefined {
  const lengthOf = (from: Spot, to: Spot) => hypot(to.x - from.x, to.y - from.y);
  const width = Math.round(lerp(lengthOf(a, b), lengthOf(d, c), 0.5));
  const height = Math.round(lerp(lengthOf(a, d), lengthOf(b, c), 0.5));
  if (!(Math.min(width, height) >= LEAST_SIDE && width * height <= 2 * mask.ink.length)) return undefined;
  // The projection of a square onto a quadrilateral, after Heckbert.
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / determinant;
  const h = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / determinant;
  const ink = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const v = (row + 0.5) / height;
    for (let column = 0; column < width; column++) {
      const u = (column + 0.5) / width;
      const depth = g * u + h * v + 1;
      const x = ((b.x - a.x + g * b.x) * u + (d.x - a.x + h * d.x) * v + a.x) / depth;
      const y = ((b.y - a.y + g * b.y) * u + (d.y - a.y + h * d.y) * v + a.y) / depth;
      ink[row * width + column] = Number(isInk(mask, x, y));
    }
  }
  return { width, height, ink };
}

function* framesOn(mask: Mask, ground: Region): Generator<Mask> {
  const widest = widestIn(ground);
  if (!widest) return;
  const opening = widestIn(widest);
  const content = opening && widestIn(opening);
  if (content && boxArea(content) > LEAST_CONTENT * boxArea(widest)) yield* framesOn(mask, opening);
  const corners = cornersOn(mask, ground, widest);
  const frame = corners && straightened(mask, corners);
  if (frame) yield frame;
}

/** The four-sided figures of a mask, each cut out and set upright. One on a page or in a border comes before that. */
export function framesIn(mask: Mask): Iterable<Mask> {
  return framesOn(mask, findRegions(mask));
}
