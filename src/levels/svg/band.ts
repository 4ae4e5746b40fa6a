// A road may be the band between outlines, as when a stroke was turned into a path. The picture reader finds its middle.
import type { InputError } from '../../ecs/index.ts';
import { nearestDisc } from '../course/circle-tree.ts';
import type { Loop } from '../course/loop.ts';
import { LevelError } from '../level-error.ts';
import { areaOf, boundsOf, distance, lengthAround, median, type Point, samplesOf, treeOf } from '../line/line.ts';
import { crowdedShare } from '../line/width.ts';
import type { Picture } from '../picture/picture.ts';
import { sketchPicture } from '../picture/sketch-picture.ts';
import type { Box, Outline } from './shapes.ts';

const SAMPLES = 2000;
/** Of the other outlines, only so many of the longest can be a band's inner edges. */
const MAX_EDGES = 50;
/** A band is at most this share of its outer edge's length wide. */
const WIDEST = 0.06;
/** Along this share of its edge, a band is from half to twice its usual width. */
const LEAST_EVEN = 0.85;
const PICTURE_SIDE = 1600;
const MARGIN = 0.05;

const samplesAround = (ring: Point[], spacing: number) => samplesOf([...ring, ring[0]], spacing);

function distancesTo(targets: Point[], points: Point[]): number[] {
  const tree = treeOf(targets);
  return points.map((point) => distance(point, targets[nearestDisc(tree, point.x, point.z)]));
}

/** Whether a filled shape is a line of even thickness, whose outline goes out along one side and back along the other. */
function isThickLine({ points, stroke }: Outline): boolean {
  const length = lengthAround(points);
  const width = (2 * areaOf(points)) / length;
  if (stroke > 0 || width > (WIDEST / 2) * length || width < length / SAMPLES) return false;
  return crowdedShare(points, 1.3 * width) - crowdedShare(points, 0.7 * width) > LEAST_EVEN;
}

/** The edges of the band that `outer` is the longest edge of, if it is. `all` are in order of falling length. */
export function bandOf(outer: Outline, all: Outline[]): Outline[] | undefined {
  const length = lengthAround(outer.points);
  const spacing = length / SAMPLES;
  const rim = samplesAround(outer.points, spacing);
  const inner = all
    .filter(
      (each) => each !== outer && each.isClosed && each.stroke === outer.stroke && lengthAround(each.points) <= length,
    )
    .slice(0, MAX_EDGES)
    .map((outline) => ({ outline, samples: samplesAround(outline.points, spacing) }))
    .filter(({ outline, samples }) => {
      const apart = median(distancesTo(rim, samples));
      const isEdge = outline.style === outer.style || samples.length > SAMPLES / 8;
      return isEdge && apart > Math.max(outer.stroke, spacing) && apart < WIDEST * length;
    });
  if (inner.length === 0) return isThickLine(outer) ? [outer] : undefined;
  const widths = distancesTo(
    inner.flatMap(({ samples }) => samples),
    rim,
  );
  const usual = median(widths);
  const even = widths.filter((width) => width > usual / 2 && width < 2 * usual);
  const isBand = usual < WIDEST * length && even.length > LEAST_EVEN * widths.length;
  return isBand || isThickLine(outer) ? [outer, ...inner.map(({ outline }) => outline)] : undefined;
}

/** Fills rings, given in pixels, black on white. */
function paint(rings: Point[][], width: number, height: number, isInside: (winding: number) => boolean): Picture {
  const windings = new Int16Array(width * height);
  for (const ring of rings) {
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      for (let row = Math.round(Math.min(a.z, b.z)); row < Math.round(Math.max(a.z, b.z)); row++) {
        const x = a.x + ((b.x - a.x) * (row + 0.5 - a.z)) / (b.z - a.z);
        windings[row * width + Math.round(x)] += Math.sign(b.z - a.z);
      }
    });
  }
  const data = new Uint8Array(4 * windings.length).fill(255);
  let winding = 0;
  windings.forEach((change, pixel) => {
    winding += change;
    if (isInside(winding)) data.fill(0, 4 * pixel, 4 * pixel + 3);
  });
  return { width, height, data };
}

/** The middle of a band, clockwise. `refusal` makes the error for a fault at a point. */
export function traceBand(
  edges: Outline[],
  refusal: (message: (place: string) => string, point: Point) => InputError,
): { loop: Loop; grain: number; notes?: string[] } {
  const [{ stroke, style }] = edges;
  const bounds = boundsOf(edges.flatMap(({ points }) => points));
  const side = Math.max(bounds.width, bounds.height);
  const [pixel, margin] = [side / PICTURE_SIDE, MARGIN * side];
  const box: Box = {
    x: bounds.x - margin,
    z: bounds.z - margin,
    width: bounds.width + 2 * margin,
    height: bounds.height + 2 * margin,
  };
  const rings = edges.map(({ points }) =>
    points.map(({ x, z }) => ({ x: (x - box.x) / pixel, z: (z - box.z) / pixel })),
  );
  const isNonzero = stroke === 0 && style['fill-rule'] !== 'evenodd' && edges.every((edge) => edge.style === style);
  const isInside = (winding: number) => (isNonzero ? winding : winding % 2) !== 0;
  const picture = paint(rings, Math.ceil(box.width / pixel), Math.ceil(box.height / pixel), isInside);
  try {
    const { loop, grain, notes } = sketchPicture(picture, () => {});
    const scaled = (values: Float64Array, origin: number) => values.map((value) => origin + value * pixel);
    return {
      loop: { x: scaled(loop.x, box.x), z: scaled(loop.z, box.z), halfWidth: scaled(loop.halfWidth, 0) },
      grain: grain * pixel,
      notes,
    };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const point = { x: box.x + error.place.x * box.width, z: box.z + error.place.y * box.height };
    throw refusal((place) => error.message.replace(/pixel \(.*?\)/, place), point);
  }
}
