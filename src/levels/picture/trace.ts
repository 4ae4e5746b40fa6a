import { blur, type Loop, lengthOf, loopOf, resample } from '../course/loop.ts';
import type { Spot } from './branches.ts';
import { isHairpin, type Join, joinEnds } from './ends.ts';
import { findJunctions } from './junctions.ts';
import type { Mask } from './mask.ts';
import { quantile, runningMedian } from './midline.ts';
import { outlineOf } from './outline.ts';
import { boxArea, type Region, widestIn } from './regions.ts';
import { routeThrough } from './route.ts';
import { skeletonOf } from './skeleton.ts';
import { between, type Dot, distance, looseEnds, merged, spanOf } from './strokes.ts';

/** A broad road is traced at a smaller size, at which it is at least this many pixels wide. */
const ENOUGH_WIDTH = 12;
/** A hole is a marking or a slip of the pen if it is thinner or smaller than this, in line widths or in laps. */
const MARKING = { thickness: 0.25, size: 0.6, thicknessInLaps: 0.002 };
/** The band between two outlines is this many times as long as wide, and its widest part at most so many times its narrowest. */
const BAND = { length: 12, spread: 3, plainSpread: 1.5 };
/** Outlines cut a band into pieces at a crossing. A piece is at most this wide, and long or else small, in band widths. */
const BAND_PIECE = { width: 1.35, length: 3, area: 4 };
/** An island's box takes this share of its band's, which a caption does not. */
const LEAST_ISLAND = 0.1;
/** A shorter lap than this many widths is a blot with a hole. */
const SHORTEST_LAP = 8;
/** Ends that are closer than this share of the lap face each other across a gap. */
const GAP_SHARE = 0.25;
/** More strokes than this are a texture, and no drawing. */
const MOST_STROKES = 3000;

/** A road that was followed along its middle, in driving order. In pixels. */
export interface TracedRoad {
  kind: 'road';
  loop: Loop;
  joins: Join[];
  /** Whether it crosses or touches itself. */
  meetsItself: boolean;
}

export interface Fault {
  kind: 'open' | 'branch';
  spot: Spot;
}

export type Trace = TracedRoad | Fault;

const edgeLength = (mask: Mask, regions: Region[]) =>
  regions.reduce((sum, region) => sum + outlineOf(mask, region).x.length, 0);

/** The length and the mean width of a region, taken as a strip. */
export function stripOf(mask: Mask, region: Region): { length: number; width: number } {
  const length = edgeLength(mask, [region, ...region.children]) / 2;
  return { length, width: region.area / length };
}

/** Some figures alone, `zoom` times smaller and with a pixel of ground all round, with those holes filled that are road. */
function redrawn(mask: Mask, figures: Region[], isRoad: (hole: Region) => boolean, zoom: number): Mask {
  const [width, height] = [mask.width, mask.height].map((side) => Math.ceil(side / zoom) + 2);
  const ink = new Uint8Array(width * height);
  const paint = (region: Region) => {
    const { x, z } = outlineOf(mask, region);
    const sides: number[] = [];
    for (let i = 0; i < x.length; i++) {
      const row = (z[i] - 0.5 - (zoom >> 1)) / zoom;
      if (Number.isInteger(row)) sides.push((row + 1) * width + Math.round(x[i] / zoom) + 1);
    }
    sides.sort((a, b) => a - b);
    for (let i = 0; i < sides.length; i += 2) ink.fill(Number(region.ink || isRoad(region)), sides[i], sides[i + 1]);
    region.children.forEach(paint);
  };
  figures.forEach(paint);
  return { width, height, ink };
}

/** A lap of dots as a smooth loop, clockwise. */
function loopThrough(dots: Dot[], width: number): Loop {
  const area = dots.reduce((sum, { x, y }, i) => {
    const next = dots[(i + 1) % dots.length];
    return sum + x * next.y - y * next.x;
  }, 0);
  const points = (area < 0 ? dots.toReversed() : dots).map(({ x, y, radius }) => ({ x, z: y, halfWidth: radius }));
  const { x, z, halfWidth } = loopOf(points);
  const loop = resample({ x: blur(x, 8), z: blur(z, 8), halfWidth }, Math.max(1, width / 4));
  return { ...loop, halfWidth: runningMedian(loop.halfWidth, 12) };
}

/** Follows the longest line in a mask that has ground all round. */
function traceInk(mask: Mask): Trace | undefined {
  const skeleton = skeletonOf(mask);
  if (skeleton.length === 0 || skeleton.length > MOST_STROKES) return undefined;
  const longestFirst = skeleton.toSorted((a, b) => b.dots.length - a.dots.length);
  // Specks and captions have short strokes, which must not count.
  const main = longestFirst.filter(({ dots }) => dots.length > longestFirst[0].dots.length / 10);
  // Much of the line may be two stretches side by side, so its width is less than the median.
  const width = 2 * quantile(new Float64Array(main.flatMap(({ dots }) => dots.map(({ radius }) => radius))), 0.35);
  const lap = Math.min(
    main.reduce((sum, stroke) => sum + spanOf(stroke), 0),
    3 * (mask.width + mask.height),
  );
  const measures = { width, lap };
  const { strokes, joins } = joinEnds(merged(skeleton), measures);
  const ends = looseEnds(strokes).filter((end) => !isHairpin(end, measures));
  if (ends.length === 1) return { kind: 'branch', spot: ends[0].back.dots[0] };
  if (ends.length > 1) {
    const [one, other] = ends.sort((a, b) => b.dots.length - a.dots.length).map(({ dots }) => dots[0]);
    return { kind: 'open', spot: distance(one, other) < GAP_SHARE * lap ? between(one, other) : one };
  }
  const junctions = findJunctions(strokes, measures);
  if (!Array.isArray(junctions)) return { kind: 'branch', spot: junctions };
  if (junctions.length === 0) return undefined;
  const dots = routeThrough(mask, junctions, width);
  if (!Array.isArray(dots)) return { kind: 'branch', spot: dots };
  const loop = loopThrough(dots, width);
  if (lengthOf(loop) < SHORTEST_LAP * width) return undefined;
  return { kind: 'road', loop, joins, meetsItself: strokes.length > 1 };
}

/** Traces figures whose road is about `width` wide. `outline` is the width of lines along its edges, which are no road. */
function traceFilled(mask: Mask, figures: Region[], isRoad: (hole: Region) => boolean, width: number, outline = 0) {
  const zoom = Math.max(1, Math.floor(width / ENOUGH_WIDTH));
  const trace = traceInk(redrawn(mask, figures, isRoad, zoom));
  const inMask = (value: number) => (value - 1) * zoom;
  const moved = <T extends Spot>(spot: T) => ({ ...spot, x: inMask(spot.x), y: inMask(spot.y) });
  if (trace?.kind !== 'road') return trace && { ...trace, spot: moved(trace.spot) };
  const { x, z, halfWidth } = trace.loop;
  const halves = halfWidth.map((half) => Math.max(half * zoom - outline, 0.5));
  return { ...trace, loop: { x: x.map(inMask), z: z.map(inMask), halfWidth: halves }, joins: trace.joins.map(moved) };
}

const spreadOf = ({ loop }: TracedRoad) => quantile(loop.halfWidth, 0.9) / quantile(loop.halfWidth, 0.1);

/** Traces the band between a figure's outlines, if it has one that leads round. */
function traceBand(mask: Mask, figure: Region): Trace | undefined {
  const holes = figure.children;
  const strips = holes.map((hole) => stripOf(mask, hole));
  const band = strips.reduce((a, b) => (b.length / b.width > a.length / a.width ? b : a), strips[0]);
  if (!band || band.length < BAND.length * band.width) return undefined;
  const pieces = new Set(
    holes.filter((hole, i) => {
      const { length, width } = strips[i];
      const isSmall = hole.area < BAND_PIECE.area * band.width * band.width;
      return width < BAND_PIECE.width * band.width && (length > BAND_PIECE.length * width || isSmall);
    }),
  );
  if (holes.every((hole) => pieces.has(hole) && hole.children.length === 0)) return undefined;
  const line = stripOf(mask, figure).width;
  const trace = traceFilled(mask, [figure], (hole) => pieces.has(hole), band.width, line);
  if (trace?.kind !== 'road') return trace;
  const leadsRound = 2 * quantile(trace.loop.halfWidth, 0.1) > band.width / BAND.spread;
  return leadsRound && spreadOf(trace) < BAND.spread ? trace : undefined;
}

/** Follows the road of a figure, with the pieces of line that stand near it on the same ground. */
export function traceFigure(mask: Mask, figure: Region, ground: Region): Trace | undefined {
  const band = traceBand(mask, figure);
  const opening = widestIn(figure);
  // A band that has an island is surely the road, and the outline round it must not be taken for that.
  const inner = opening && widestIn(opening);
  const hasIsland = band && inner && boxArea(inner) > LEAST_ISLAND * boxArea(figure);
  if (hasIsland || (band?.kind === 'road' && spreadOf(band) < BAND.plainSpread)) return band;
  const { length, width } = stripOf(mask, figure);
  const isMarking = (hole: Region) =>
    Math.sqrt(hole.filledArea) < MARKING.size * width ||
    stripOf(mask, hole).width < Math.max(MARKING.thickness * width, MARKING.thicknessInLaps * length);
  const pieces = ground.children.filter((piece) => piece.area > width * width);
  const line = traceFilled(mask, pieces, isMarking, width);
  // The crescent inside a curl is a band too, but an uneven one.
  return band?.kind === 'road' && line?.kind !== 'road' ? band : line;
}
