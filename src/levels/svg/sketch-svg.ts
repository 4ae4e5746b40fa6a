import { clamp, InputError } from '../../ecs/index.ts';
import type { Sketch } from '../course/build-course.ts';
import { LevelError } from '../level-error.ts';
import { findLap, type Lap } from '../line/lap.ts';
import { areaOf, boundsOf, distance, lastOf, lengthAlong, lengthAround, type Point } from '../line/line.ts';
import { joinPieces } from '../line/pieces.ts';
import { crossingMessage, evenLoop } from '../line/sketch.ts';
import { fittingWidth } from '../line/width.ts';
import { parseXml } from '../xml.ts';
import { bandOf, traceBand } from './band.ts';
import { type Box, type Outline, outlinesOf, pageOf } from './shapes.ts';

/** The road is as wide as its stroke, if that makes a lap of so many widths. A filled shape's has the usual width. */
const LAP_IN_WIDTHS = { least: 12, usual: 100, most: 500 };
/** Ends are joined across so many strokes' widths, or this share of the line. */
const GAP = { widths: 3.5, share: 0.02 };
/** So much of a line may run past its ends, as a share of the lap. */
const MOST_TAILS = 0.1;
/** A line under this share of another's length is a mark or a letter beside it. */
const LEAST_SHARE = 0.25;
/** Only so many of the longest lines can be the road. */
const MAX_CANDIDATES = 20;
/** A shape that fills this share of its bounds is a box. */
const BOXY = 0.93;
/** As shares of a box's length: the thinnest stroke that is bold, and the shortest line that it can be the frame of. */
const BOLD = 0.005;
const LEAST_FRAMED = 0.1;

type Road = Outline & { length: number };

function measured(outline: Outline): Road {
  return { ...outline, length: outline.isClosed ? lengthAround(outline.points) : lengthAlong(outline.points) };
}

const byFallingLength = (a: Road, b: Road) => b.length - a.length;

/** Whether a line is the drawing's ground or frame: a box around another line, unless it is the bold one of the two. */
function isBackdrop(line: Road, others: Road[]): boolean {
  const box = boundsOf(line.points);
  if (!line.isClosed || areaOf(line.points) < BOXY * box.width * box.height) return false;
  const isInside = ({ x, z }: Point) => x >= box.x && x <= box.x + box.width && z >= box.z && z <= box.z + box.height;
  const isBold = line.stroke > BOLD * line.length;
  return others.some(
    ({ style, stroke, length, points }) =>
      style !== line.style &&
      (!isBold || stroke > line.stroke) &&
      length > LEAST_FRAMED * line.length &&
      areaOf(points) < BOXY * box.width * box.height &&
      points.every(isInside),
  );
}

/** The line that the strokes of one width make end to end, for each width among the longest. */
function joinedStrokes(lines: Road[]): Road[] {
  const open = lines.filter(({ isClosed }) => !isClosed);
  const widths = new Set(open.slice(0, MAX_CANDIDATES).map(({ stroke }) => stroke));
  return [...widths].flatMap((stroke) => {
    const pieces = open.filter((line) => line.stroke === stroke);
    const points = joinPieces(
      pieces.map((piece) => piece.points),
      [stroke / 4, stroke, GAP.widths * stroke],
    );
    return points ? [measured({ ...pieces[0], points, isClosed: true })] : [];
  });
}

/** The lines that may be the road, longest first. Strokes come before the filled shapes that they are drawn on. */
function candidatesOf(all: Road[]): Road[] {
  const longest = [...all.slice(0, MAX_CANDIDATES), ...joinedStrokes(all)].sort(byFallingLength);
  const drawn = longest.filter((line) => !isBackdrop(line, longest));
  const large = drawn.filter(({ length }) => length >= LEAST_SHARE * drawn[0].length);
  const stroked = large.filter(({ stroke }) => stroke > 0);
  return stroked.length > 0 ? stroked : large;
}

function widthOf({ stroke }: Outline, length: number): number {
  return clamp(stroke || length / LAP_IN_WIDTHS.usual, length / LAP_IN_WIDTHS.most, length / LAP_IN_WIDTHS.least);
}

function lapOf(road: Road): Lap | undefined {
  const { points, isClosed, length } = road;
  if (isClosed) {
    const ring = distance(points[0], lastOf(points)) > 0 ? points : points.slice(0, -1);
    return ring.length < 3 ? undefined : { points: ring, notes: [] };
  }
  const width = widthOf(road, length);
  const gap = clamp(GAP.widths * width, GAP.share * length, length / 6);
  return findLap(points, { tolerance: Math.min(width / 2, length / 200), gap, step: width / 2, tails: MOST_TAILS });
}

function refusalOn(page: Box) {
  const rounded = (value: number) => Number(value.toPrecision(4));
  return (message: (place: string) => string, { x, z }: Point) =>
    new LevelError(message(`(${rounded(x)}, ${rounded(z)})`), {
      x: clamp((x - page.x) / page.width, 0, 1),
      y: clamp((z - page.z) / page.height, 0, 1),
    });
}

/** The longest loop that an SVG file draws, in its user units. */
export function sketchSvg(bytes: Uint8Array): Sketch {
  const document = parseXml(bytes, 'SVG', 'Export it again, or as a PNG or JPEG picture.');
  const root = document.documentElement;
  const lines = (root ? outlinesOf(document, root) : [])
    .map(measured)
    .filter(({ length }) => length > 0 && length < Infinity)
    .sort(byFallingLength);
  if (!root || lines.length === 0) {
    throw new InputError(
      'There is no road in this SVG file: it draws no path or shape. Text and embedded pictures are not read.',
    );
  }
  const refusal = refusalOn(pageOf(root));
  const candidates = candidatesOf(lines);
  const [best] = candidates
    .flatMap((road) => [lapOf(road) ?? []].flat().map((lap) => ({ road, lap, length: lengthAround(lap.points) })))
    .sort((a, b) => b.length - a.length);
  if (!best) {
    throw refusal(
      (place) => `The road is not a closed loop: it ends at ${place}. Join its ends.`,
      lastOf(candidates[0].points),
    );
  }
  const { road, lap, length } = best;
  const crossingAt = (x: number, z: number) => refusal(crossingMessage, { x, z });
  const band = road.isClosed ? bandOf(road, lines) : undefined;
  if (band) return { ...traceBand(band, refusal), crossingAt };
  const width = fittingWidth(lap.points, widthOf(road, length), LAP_IN_WIDTHS.most);
  return {
    loop: evenLoop(lap.points, width),
    start: { ...lap.points[0], drawn: false },
    grain: 0,
    notes: lap.notes,
    crossingAt,
  };
}
