import svgpath from 'svgpath';
import { atan2, cos, DEGREE, hypot, InputError, sin, TURN } from '../../ecs/index.ts';
import { between, lastOf, lengthAlong, type Point } from '../line/line.ts';
import { apply, rotation } from './matrix.ts';

/** A curve is cut into at most so many pieces, and into fewer where it is nearly straight. */
const CURVE_PIECES = 32;
const ARC_PIECES_PER_TURN = 256;

export interface Subpath {
  points: Point[];
  isClosed: boolean;
}

/** The points after the first of a Bézier curve of any degree. */
function curve(controls: Point[]): Point[] {
  const pointAt = (points: Point[], t: number): Point =>
    points.length === 1
      ? points[0]
      : pointAt(
          points.slice(1).map((point, i) => between(points[i], point, t)),
          t,
        );
  const slack = 1 - lengthAlong([controls[0], lastOf(controls)]) / lengthAlong(controls);
  const pieces = Math.min(CURVE_PIECES, 2 + Math.ceil(2 * CURVE_PIECES * Math.sqrt(Math.max(slack, 0) || 0)));
  return [...Array.from({ length: pieces - 1 }, (_, i) => pointAt(controls, (i + 1) / pieces)), lastOf(controls)];
}

/** The points after the first of an elliptical arc, by appendix B.2 of SVG 2. That of `svgpath` is not exact. */
function arc(from: Point, [radiusX, radiusY, degrees, isLarge, isClockwise, x, z]: number[]): Point[] {
  const to = { x, z };
  const half = apply(rotation(-degrees * DEGREE), { x: (from.x - x) / 2, z: (from.z - z) / 2 });
  // On the unit circle that the ellipse is stretched from, the arc runs from `start` to its opposite about the origin.
  const reach = hypot(half.x / radiusX, half.z / radiusY);
  if (!(reach > 0 && reach < Infinity)) return [to];
  const growth = Math.max(1, reach);
  const [rx, ry] = [Math.abs(radiusX) * growth, Math.abs(radiusY) * growth];
  const start = { x: half.x / rx, z: half.z / ry };
  const offset = (isLarge === isClockwise ? -1 : 1) * Math.sqrt(Math.max(0, 1 / (reach * reach) - 1));
  const centre = { x: offset * start.z, z: -offset * start.x };
  const first = atan2(start.z - centre.z, start.x - centre.x);
  const turn = atan2(-start.z - centre.z, -start.x - centre.x) - first;
  const sweep = isClockwise ? turn + (turn < 0 ? TURN : 0) : turn - (turn > 0 ? TURN : 0);
  const pieces = Math.ceil((Math.abs(sweep) / TURN) * ARC_PIECES_PER_TURN);
  const [middle, tilt] = [between(from, to, 0.5), rotation(degrees * DEGREE)];
  const inner = Array.from({ length: pieces - 1 }, (_, i) => {
    const angle = first + (sweep * (i + 1)) / pieces;
    const point = apply(tilt, { x: rx * (centre.x + cos(angle)), z: ry * (centre.z + sin(angle)) });
    return { x: middle.x + point.x, z: middle.z + point.z };
  });
  return [...inner, to];
}

function pointsOf(command: string, values: number[], from: Point): Point[] {
  if (command === 'H') return [{ x: values[0], z: from.z }];
  if (command === 'V') return [{ x: from.x, z: values[0] }];
  if (command === 'A') return arc(from, values);
  const points = values.flatMap((x, i) => (i % 2 === 0 ? [{ x, z: values[i + 1] }] : []));
  return points.length === 1 ? points : curve([from, ...points]);
}

/** The lines of a path's data. `count` is told how many points each segment adds, and may throw to stop. */
export function flatten(data: string, count: (points: number) => void): Subpath[] {
  const path = svgpath(data);
  if (path.err)
    throw new InputError(`A path in the SVG file is damaged: ${path.err.replace('SvgPath: ', '')}. Export it again.`);
  const subpaths: Subpath[] = [];
  path
    .abs()
    .unshort()
    .iterate(([command, ...values], _, x, z) => {
      if (command === 'Z') {
        lastOf(subpaths).isClosed = true;
        return;
      }
      const points = pointsOf(command, values, { x, z });
      count(points.length);
      if (command === 'M') subpaths.push({ points, isClosed: false });
      else if (lastOf(subpaths).isClosed) subpaths.push({ points: [{ x, z }, ...points], isClosed: false });
      else lastOf(subpaths).points.push(...points);
    });
  return subpaths;
}
