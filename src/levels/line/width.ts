import { forDiscsNear } from '../course/circle-tree.ts';
import { alignment, lengthAround, type Point, samplesOf, treeOf } from './line.ts';

const NARROWING = 0.85;
const SAMPLES_PER_WIDTH = 3;
/** Along the road, points less than this many samples apart are of one stretch. */
const OWN_STRETCH = 5;
/** The cosine of the widest angle at which two stretches lie side by side, and do not cross. */
const SIDE_BY_SIDE = 0.85;
/** So much of a lap may be short of room. The road is narrowed there. */
const MOST_CROWDED = 0.02;

/** The share of a lap along which a road of the given width would overlap another stretch. */
export function crowdedShare(ring: Point[], width: number): number {
  const samples = samplesOf([...ring, ring[0]], width / SAMPLES_PER_WIDTH).slice(0, -1);
  const count = samples.length;
  const tree = treeOf(samples);
  const next = (i: number) => samples[(i + 1) % count];
  const crowded = samples.filter((point, i) => {
    let isCrowded = false;
    forDiscsNear(tree, point.x, point.z, width, (other) => {
      const apart = Math.min(Math.abs(other - i), count - Math.abs(other - i));
      isCrowded ||=
        apart >= OWN_STRETCH && Math.abs(alignment(point, next(i), samples[other], next(other))) > SIDE_BY_SIDE;
    });
    return isCrowded;
  });
  return crowded.length / count;
}

/** The widest road, up to `wanted`, that a loop has room for. It is not narrowed past a lap of `mostWidths` widths. */
export function fittingWidth(ring: Point[], wanted: number, mostWidths: number): number {
  const least = Math.min(wanted, lengthAround(ring) / mostWidths);
  let width = wanted;
  while (width > least && crowdedShare(ring, width) > MOST_CROWDED) width *= NARROWING;
  return Math.max(width, least);
}
