import { hypot } from '../../ecs/index.ts';
import { nearestDisc } from '../course/circle-tree.ts';
import type { Mask } from './mask.ts';
import { quantile } from './midline.ts';
import { distanceTo, type Outline, outlineOf, outlineThrough } from './outline.ts';
import type { Region } from './regions.ts';
import type { Ring } from './ring.ts';

// Sizes are in road widths. With a thin pen, slips of the hand are many widths long, so some are also in laps.
const ISLAND = { thickness: 0.1, size: 0.35, sizeInLaps: 0.008, roadAround: 0.3, widthBeside: 1.7 };
const SPUR = { base: 1.2, length: 2.8, lengthInLaps: 0.04, thinnest: 0.35, bluntness: 0.6, neck: 1.4, neckShare: 0.12 };
const OUTLINE_SAMPLES = 400;

export interface Spot {
  x: number;
  y: number;
}

function samplesOf({ x, z }: Outline, stride = Math.ceil(x.length / OUTLINE_SAMPLES)): Spot[] {
  return Array.from({ length: Math.floor(x.length / stride) }, (_, i) => ({ x: x[i * stride], y: z[i * stride] }));
}

/** Where the road parts around a hole, if that is an island with road on all sides and no marking on the road. */
function forkAround(mask: Mask, ring: Ring, centre: Outline, hole: Region): Spot | undefined {
  const { width, length, loop } = ring;
  if (Math.sqrt(hole.filledArea) < Math.max(ISLAND.size * width, ISLAND.sizeInLaps * length)) return undefined;
  const outline = outlineOf(mask, hole);
  if ((2 * hole.filledArea) / outline.x.length < ISLAND.thickness * width) return undefined;
  const shore = samplesOf(outline).map(({ x, y }) => {
    const beside = nearestDisc(centre.tree, x, y);
    const toCentre = hypot(x - loop.x[beside], y - loop.z[beside]);
    const toInner = distanceTo(ring.inner, x, y);
    const toOuter = distanceTo(ring.outer, x, y);
    return { x, y, toInner, toOuter, breadth: 2 * Math.max(toCentre, ring.hollow ? 0 : loop.halfWidth[beside]) };
  });
  const walls = Float64Array.from(shore, ({ toInner, toOuter }) => Math.min(toInner, toOuter));
  if (quantile(walls, 0.4) < ISLAND.roadAround * width) return undefined;
  if (shore.every(({ breadth }) => breadth < ISLAND.widthBeside * width)) return undefined;
  // At a junction, the island, the infield and the outside all come close.
  return shore.reduce((a, b) => (Math.max(b.toInner, b.toOuter) < Math.max(a.toInner, a.toOuter) ? b : a));
}

/** Where a dead end leaves the road: a part of one edge that strays far from the centre line, as wide as a road. */
function spurOn(edge: Outline, { width, length }: Ring, centre: Outline): Spot | undefined {
  const points = samplesOf(edge, Math.ceil(width / 8));
  const reaches = points.map(({ x, y }) => distanceTo(centre, x, y));
  const first = reaches.findIndex((reach) => reach < SPUR.base * width);
  let base = points[first];
  let lobe = { area: 0, perimeter: 0, reach: 0 };
  for (let i = first + 1; first >= 0 && i <= first + points.length; i++) {
    const from = points[(i - 1) % points.length];
    const to = points[i % points.length];
    lobe.area += ((from.x - base.x) * (to.y - base.y) - (from.y - base.y) * (to.x - base.x)) / 2;
    lobe.perimeter += hypot(to.x - from.x, to.y - from.y);
    lobe.reach = Math.max(lobe.reach, reaches[i % points.length]);
    if (reaches[i % points.length] >= SPUR.base * width) continue;
    const thickness = (2 * Math.abs(lobe.area)) / lobe.perimeter / width;
    const isLong = lobe.reach > Math.max(SPUR.length * width, SPUR.lengthInLaps * length);
    const neck = hypot(to.x - base.x, to.y - base.y) / width;
    const isNarrow = neck < Math.max(SPUR.neck, (SPUR.neckShare * lobe.perimeter) / width);
    // The point of a sharp corner is long and narrow too, but it tapers.
    const isBlunt = thickness > Math.max(SPUR.thinnest, SPUR.bluntness * Math.min(neck, 1));
    if (isLong && isNarrow && isBlunt) return { x: (base.x + to.x) / 2, y: (base.y + to.y) / 2 };
    base = to;
    lobe = { area: 0, perimeter: 0, reach: 0 };
  }
  return undefined;
}

/** Where a ring's road crosses itself or branches, if it does. */
export function findBranch(mask: Mask, ring: Ring): Spot | undefined {
  const centre = outlineThrough(ring.loop.x, ring.loop.z);
  for (const hole of ring.holes) {
    const fork = forkAround(mask, ring, centre, hole);
    if (fork) return fork;
  }
  return spurOn(ring.outer, ring, centre) ?? spurOn(ring.inner, ring, centre);
}
