import { clamp, InputError } from '../../ecs/index.ts';
import type { Sketch } from '../course/build-course.ts';
import { curved } from '../line/curved.ts';
import { findLap, type Lap } from '../line/lap.ts';
import { distance, lastOf, lengthAlong, lengthAround, longestStep, type Point, withoutRepeats } from '../line/line.ts';
import { joinPieces } from '../line/pieces.ts';
import { evenLoop, sketchOf } from '../line/sketch.ts';
import { fittingWidth } from '../line/width.ts';
import { isOnEarth, type Position, placeOf, project } from './projection.ts';
import { isRecording, steadied, withoutSpurs } from './recording.ts';

const MAX_POINTS = 100_000;
/** Only so many of a map's routes are looked at: those with the most points. */
const MAX_ROUTES = 2000;
/** Of the lines whose ends are far apart, only so many of the longest are searched for a lap. */
const MAX_OPEN_LINES = 20;
/** A map gives no width, so the road has this one, in metres, if that makes a lap of so many widths. */
const ROAD_WIDTH = 12;
const LAP_IN_WIDTHS = { least: 40, most: 2000 };
/** A road is narrowed for the sake of close stretches until the lap is this many widths. */
const MOST_NARROWED = 400;
/**
 * In metres: how far apart two passes along one road may be, the size of the wobbles that mean nothing, and the widest
 * gap that is joined. Someone who runs a loop seldom stops just where they started.
 */
const DRAWN = { tolerance: 3, grain: 0, widestGap: 0 };
const RECORDED = { tolerance: 15, grain: 10, widestGap: 200 };
/** Any gap of so many road widths is joined. That of a recording, or a last long step, is at most a share of the line. */
const GAP = { widths: 4, shareIfRecorded: 0.05, shareIfStep: 0.1 };
/** A way to the loop and from it may be this share of a lap. With more, the loop is a curl in an open line. */
const MOST_TAILS = 0.3;
/** The ends of a map's pieces meet exactly, or else within two road widths. */
const PIECE_REACHES = [0.5, 2 * ROAD_WIDTH];
/** Routes within this many metres of each other share one projection. */
const REGION = 100_000;

interface MapLap extends Lap {
  length: number;
  grain: number;
}

/** Routes in metres from one origin. */
interface Region {
  origin: Position;
  routes: Point[][][];
}

function checkPositions(positions: Position[]): void {
  if (positions.length > MAX_POINTS) {
    throw new InputError('The map has over 100,000 points, the limit. Keep only the loop, or fewer of its points.');
  }
  const stray = positions.find((position) => !isOnEarth(position));
  if (!stray) return;
  throw new InputError(
    `The map has a point at longitude ${stray[0]}, latitude ${stray[1]}, which is not on Earth. ` +
      'Give degrees (WGS 84), and see that the two are not swapped.',
  );
}

/** A receiver without a fix writes 0, 0. */
function withoutBlanks(line: Position[]): Position[] {
  const isFar = line.some(([longitude, latitude]) => Math.abs(longitude) + Math.abs(latitude) > 1);
  return isFar ? line.filter(([longitude, latitude]) => longitude !== 0 || latitude !== 0) : line;
}

function regionsOf(routes: Position[][][]): Region[] {
  const regions: Region[] = [];
  const filled = routes.map((lines) => lines.map(withoutBlanks).filter((line) => line.length > 0));
  const largest = filled.map((lines) => ({ lines, size: lines.flat().length })).sort((a, b) => b.size - a.size);
  for (const { lines } of largest.filter(({ size }) => size > 0).slice(0, MAX_ROUTES)) {
    const [[first]] = lines;
    const near = regions.find(({ origin }) => distance(project(first, origin), { x: 0, z: 0 }) < REGION);
    const region = near ?? { origin: first, routes: [] };
    if (!near) regions.push(region);
    region.routes.push(lines.map((line) => withoutRepeats(line.map((position) => project(position, region.origin)))));
  }
  return regions;
}

const widthFor = (length: number) => clamp(ROAD_WIDTH, length / LAP_IN_WIDTHS.most, length / LAP_IN_WIDTHS.least);

function lapOf(raw: Point[]): MapLap | undefined {
  const recorded = isRecording(raw);
  const { tolerance, grain, widestGap } = recorded ? RECORDED : DRAWN;
  const line = recorded ? withoutRepeats(steadied(raw)) : raw;
  const whole = lengthAlong(line);
  const step = Math.min(longestStep(line), GAP.shareIfStep * whole);
  const gap = Math.max(GAP.widths * widthFor(whole), Math.min(widestGap, GAP.shareIfRecorded * whole), step);
  const lap = findLap(line, { tolerance, gap, step: ROAD_WIDTH, tails: MOST_TAILS });
  if (!lap) return undefined;
  const points = withoutSpurs(lap.points, tolerance);
  if (points.length < 3) return undefined;
  const spurs = points === lap.points ? [] : ['A stretch that goes out and back the same way was left out.'];
  return { points, notes: [...lap.notes, ...spurs], length: lengthAround(points), grain };
}

/** The lines of a route as one, if each takes up about where the one before it stopped. */
function resumed(lines: Point[][]): Point[][] {
  const line = withoutRepeats(lines.flat());
  const longestPause = lines.slice(1).reduce((most, next, i) => Math.max(most, distance(lastOf(lines[i]), next[0])), 0);
  return lines.length > 1 && longestPause <= GAP.shareIfStep * lengthAlong(line) ? [line] : [];
}

/** The lines that may hold a lap: each alone, one after another, and as pieces in any order. */
function linesOf({ routes }: Region): Point[][] {
  const isOpen = (line: Point[]) => line.length === 1 || distance(line[0], lastOf(line)) > 0;
  const paused = routes.filter((lines) => lines.every(isOpen));
  const pieces = joinPieces(routes.flat(), PIECE_REACHES);
  return [...routes.flat(), ...paused.flatMap(resumed), ...(pieces ? [pieces] : [])];
}

function notClosed(line: Point[], origin: Position): InputError {
  const gap = distance(line[0], lastOf(line));
  const fault =
    gap > GAP.widths * ROAD_WIDTH
      ? `it ends at ${placeOf(lastOf(line), origin)}, ${Math.round(gap)} m from where it starts`
      : `it starts at ${placeOf(line[0], origin)}, and goes round nothing`;
  return new InputError(`The road is not a closed loop: ${fault}. Take a round that comes back by another way.`);
}

/** The longest loop among a map's routes, in metres, with north up. */
export function sketchMap(routes: Position[][][]): Sketch {
  checkPositions(routes.flat().flat());
  const lines = regionsOf(routes)
    .flatMap((region) => linesOf(region).map((line) => ({ line, origin: region.origin, length: lengthAlong(line) })))
    .sort((a, b) => b.length - a.length);
  if (lines.length === 0) throw new InputError('There is no road in this map: it has no line.');
  const endsNear = ({ line, length }: (typeof lines)[number]) =>
    distance(line[0], lastOf(line)) <= GAP.shareIfStep * length;
  let best: { lap: MapLap; origin: Position } | undefined;
  for (const { line, origin, length } of lines.filter((each, i) => i < MAX_OPEN_LINES || endsNear(each))) {
    if (best && best.lap.length >= (1 + GAP.shareIfStep) * length) break;
    const lap = lapOf(line);
    if (lap && lap.length > (best?.lap.length ?? 0)) best = { lap, origin };
  }
  if (!best) throw notClosed(lines[0].line, lines[0].origin);
  const { lap, origin } = best;
  const width = fittingWidth(lap.points, widthFor(lap.length), MOST_NARROWED);
  const sketch = sketchOf(curved(evenLoop(lap.points, width)), lap.notes, (point) => placeOf(point, origin));
  return { ...sketch, grain: lap.grain };
}
