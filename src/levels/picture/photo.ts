import { forward, hypot, TURN } from '../../ecs/index.ts';
import { headingsOf, type Loop, lengthOf } from '../course/loop.ts';
import { type Mask, maskAbove } from './mask.ts';
import { outlineOf } from './outline.ts';
import { type Colour, colourAt, contrast, medianColour, type Picture } from './picture.ts';
import { boxArea, findRegions, holesIn, type Region } from './regions.ts';
import { linesIn, type Shades, shadesOf } from './shades.ts';
import { type Trace, type TracedRoad, traceFigure } from './trace.ts';

/** How much of the paper's light a line may take, from a marker to a hard pencil. Ruling shows below the drawn line. */
const DARKNESSES = [120, 90, 68, 52, 40, 30, 22, 16];
/** A drawing's box takes at least this share of the photo. */
const LEAST_DRAWING = 0.02;
/** A straight piece of line is ruling if it is longer than this share of the photo's width. */
const LEAST_RULE = 0.2;
/** Two laps that differ by less than this share are the same road. */
export const SAME_LAP = 0.04;
/** This share of a sheet's edge lies on its four sides, give or take a share of its diagonal. */
const SHEET = { share: 0.9, slack: 0.012 };
/** The desk and the paper differ by at least this, and the blurred edge between them strays by at most that. */
const EDGE = { contrast: 30, stray: 16 };
/** The ground beside a road is looked at this share of the picture's width beyond its edge. */
const BESIDE = 0.012;
const SAMPLES = 100;

const samplesAmong = (count: number) => Array.from({ length: SAMPLES }, (_, i) => Math.floor((i * count) / SAMPLES));

/** Whether a line keeps to four straight sides or fewer, as the edge of a sheet and its ruling do. */
export function isSheetShaped({ x, z }: Pick<Loop, 'x' | 'z'>): boolean {
  const furthest = (right: number, down: number) =>
    x.reduce((best, _, i) => (right * (x[i] - x[best]) + down * (z[i] - z[best]) > 0 ? i : best), 0);
  const corners = [furthest(-1, -1), furthest(1, -1), furthest(1, 1), furthest(-1, 1)];
  const apart = (a: number, b: number) => hypot(x[b] - x[a], z[b] - z[a]);
  const slack = SHEET.slack * Math.max(apart(corners[0], corners[2]), apart(corners[1], corners[3]));
  const isOnSide = (i: number) =>
    corners.some((a, corner) => {
      const b = corners[(corner + 1) % 4];
      return Math.abs((x[b] - x[a]) * (z[i] - z[a]) - (z[b] - z[a]) * (x[i] - x[a])) < slack * apart(a, b);
    });
  return samplesAmong(x.length).filter(isOnSide).length >= SHEET.share * SAMPLES;
}

/** The colours to the left of a loop, along its middle and to its right, at each of some places. */
function coloursAcross(picture: Picture, loop: Loop): { left: Colour; middle: Colour[]; right: Colour }[] {
  const headings = headingsOf(loop);
  return samplesAmong(headings.length).map((i) => {
    const out = forward(headings[i] + TURN / 4);
    const beside = loop.halfWidth[i] + BESIDE * picture.width;
    const [left, middle, right] = [beside, 0, -beside].map((offset) =>
      [-1, 0, 1].map((step) =>
        colourAt(picture, loop.x[i] + (offset + step) * out.x, loop.z[i] + (offset + step) * out.z),
      ),
    );
    return { left: medianColour(left), middle, right: medianColour(right) };
  });
}

/**
 * Whether a loop is no road that was drawn. A line has a colour of its own, and the band between two lines has the same
 * paper on both sides. The desk, the sheet's edge and the paper round a drawing have neither.
 */
export function isUndrawn(picture: Picture, loop: Loop, outlined: boolean): boolean {
  const undrawn = coloursAcross(picture, loop).filter(({ left, middle, right }) => {
    const isBetween = (value: number, channel: number) =>
      Math.abs(2 * value - left[channel] - right[channel]) <= Math.abs(left[channel] - right[channel]) + 2 * EDGE.stray;
    return middle.every((colour) => colour.every(isBetween)) && (!outlined || contrast(left, right) > EDGE.contrast);
  });
  return undrawn.length > SAMPLES / 2;
}

/** Traces the figure that spreads furthest, but for the sheet's edge and what runs out of the picture. */
function traceDrawing(mask: Mask): Trace | undefined {
  const isLarge = (region: Region) => boxArea(region) >= LEAST_DRAWING * mask.ink.length;
  const root = findRegions(mask);
  const grounds = [root, ...root.children.filter(isLarge).flatMap((figure) => holesIn(figure))];
  const drawing = grounds
    .flatMap((ground) => ground.children.filter(isLarge).map((figure) => ({ figure, ground })))
    .sort((a, b) => boxArea(b.figure) - boxArea(a.figure))
    .find(({ figure }) => {
      const isWithin = figure.left > 0 && figure.y > 0 && figure.right < mask.width && figure.bottom < mask.height;
      return isWithin && !isSheetShaped(outlineOf(mask, figure));
    });
  if (!drawing) return undefined;
  const { figure, ground } = drawing;
  // What is left of the sheet's edge and its ruling must not be joined to the drawing.
  const isRuled = (piece: Region) =>
    Math.max(piece.right - piece.left, piece.bottom - piece.y) > LEAST_RULE * mask.width &&
    isSheetShaped(outlineOf(mask, piece));
  const children = ground.children.filter((piece) => boxArea(piece) <= boxArea(figure) && !isRuled(piece));
  const trace = traceFigure(mask, figure, { ...ground, children });
  return trace?.kind === 'road' && isSheetShaped(trace.loop) ? undefined : trace;
}

/** What shows at each darkness, from the boldest lines down, until two in a row show the same road. */
function tracesByDarkness(lines: Shades, onGuess: () => void): (Trace | undefined)[] {
  const traces: (Trace | undefined)[] = [];
  for (const darkness of DARKNESSES) {
    const trace = traceDrawing(maskAbove(lines, lines.values, darkness));
    onGuess();
    const last = traces.at(-1);
    traces.push(trace);
    if (trace?.kind === 'road' && last?.kind === 'road' && !isLonger(trace, last)) break;
  }
  return traces;
}

function isLonger(road: TracedRoad, other: TracedRoad): boolean {
  return lengthOf(road.loop) > (1 + SAME_LAP) * lengthOf(other.loop);
}

/** Follows the line that is drawn on paper, whatever the light, the desk and the paper's ruling. */
export function tracePhoto(picture: Picture, onGuess: () => void): Trace | undefined {
  let boldest: { first: number; fault?: Trace } = { first: Infinity };
  for (const pick of [Math.max, Math.min]) {
    const traces = tracesByDarkness(linesIn(shadesOf(picture, pick)), onGuess);
    const roads = traces.filter((trace) => trace?.kind === 'road');
    // Where the line is faint, a bold threshold leaves gaps in it or misses a part.
    const whole = roads.filter((road) => !roads.some((other) => isLonger(other, road)));
    if (whole.length > 0) return whole.reduce((a, b) => (b.joins.length <= a.joins.length ? b : a));
    // A line that has only just begun to show is in pieces, and a step further it is whole.
    const first = traces.findIndex(Boolean);
    if (first >= 0 && first < boldest.first) boldest = { first, fault: traces[first + 1] ?? traces[first] };
  }
  return boldest.fault;
}
