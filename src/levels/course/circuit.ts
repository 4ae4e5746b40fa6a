import { forward, InputError, TURN } from '../../ecs/index.ts';
import { curved } from '../line/curved.ts';
import { findLap, JOINED, type Lap } from '../line/lap.ts';
import { boundsOf, distance, extentOf, lastOf, lengthAround, longestStep, type Point, treeOf } from '../line/line.ts';
import { evenLoop, sketchOf } from '../line/sketch.ts';
import { fittingWidth } from '../line/width.ts';
import { sketchMap } from '../map/sketch-map.ts';
import { buildCourse, type Sketch } from './build-course.ts';
import { nearestDisc } from './circle-tree.ts';
import { type CircuitPoint, readCircuitTable } from './circuit-table.ts';
import { headingsOf, type Loop, lengthOf, loopOf, meanHalfWidth } from './loop.ts';

/** The way back to the first point may be this many road widths, or this many times the longest other step. */
const CLOSING_WIDTHS = 4;
const CLOSING_STEPS = 2.5;
/** So much of the line may run past its ends, as a share of the lap. */
const MOST_TAILS = 0.1;
/** Smoothing never takes more than this many road widths out of a lap. */
const SMOOTHED_WIDTHS = 16;
/** Bare positions may be in any unit. Their road makes a lap of so many widths, or more where it needs the room. */
const LAP_IN_WIDTHS = { usual: 200, most: 800 };
/** Before the lap is known, the road of bare positions counts as this share of their extent. */
const EXTENT_SHARE = 0.01;

type Row = CircuitPoint & Point;

function lapOf(rows: Row[], width: number): Lap<Row> {
  const step = CLOSING_STEPS * longestStep(rows);
  const gap = Math.max(step, CLOSING_WIDTHS * width);
  const lap = findLap(rows, { tolerance: width / 4, gap, step: Math.max(step, width), tails: MOST_TAILS });
  if (lap) return lap;
  const [first, last] = [rows[0], lastOf(rows)];
  throw new InputError(
    `The road is not a closed loop: its last point (line ${last.line}) is ${Math.round(distance(first, last))} m from ` +
      `its first (line ${first.line}). Add the points between them.`,
  );
}

const roadOf = (rows: Row[]) => loopOf(rows.map(({ x, z, right, left }) => ({ x, z, halfWidth: (right + left) / 2 })));

/** Moves a line whose widths differ to the left and right into the middle of its road. */
function centred(rows: Row[]): Loop {
  const loop = roadOf(rows);
  const shifts = Array.from(headingsOf(loop), (heading, i) =>
    forward(heading + TURN / 4, (rows[i].left - rows[i].right) / 2),
  );
  return { ...loop, x: loop.x.map((x, i) => x + shifts[i].x), z: loop.z.map((z, i) => z + shifts[i].z) };
}

/** Degrees read as metres would give a stretched course, and perhaps a mirrored one. */
function checkNotDegrees(rows: Row[]): void {
  const { x, z } = boundsOf(rows);
  const furthest = Math.max(Math.abs(x), Math.abs(z));
  if (furthest > 180 || extentOf(rows) > Math.min(1, furthest / 10)) return;
  throw new InputError(
    'The positions look like degrees. Put the headings "latitude" and "longitude" over their columns.',
  );
}

function bareLoop(rows: Row[]): Loop {
  return evenLoop(rows, fittingWidth(rows, lengthAround(rows) / LAP_IN_WIDTHS.usual, LAP_IN_WIDTHS.most));
}

/**
 * Whether smoothing alone takes an overshoot out of a road, and leaves a lap of the right length. Such a road is not
 * cut: that would give it another id than the one that its times and ghosts are filed under.
 */
function smoothsTo(uncut: Sketch, length: number, width: number): boolean {
  try {
    const course = buildCourse({ ...uncut, notes: [] });
    const isPlain = !course.crossings?.length && !course.notes;
    return isPlain && course.length / course.scale < length + width;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The centre line in the lines of a circuit's CSV file. */
export function sketchCircuit(lines: string[]): Sketch {
  const { kind, points } = readCircuitTable(lines);
  if (kind === 'degrees') return sketchMap([[points.map(({ x, y }) => [x, y])]]);
  const rows = points
    .map((point) => ({ ...point, z: -point.y }))
    .filter((row, i, all) => distance(row, all[(i + 1) % all.length]) > 0);
  if (rows.length < 3) throw new InputError('The road is not a closed loop: give at least three different points.');
  if (kind === 'positions') checkNotDegrees(rows);
  const width = kind === 'road' ? 2 * meanHalfWidth(roadOf(rows)) : EXTENT_SHARE * extentOf(rows);
  const placeOf = ({ x, z }: Point) =>
    `x = ${Math.round(x)}, y = ${Math.round(-z)} (near line ${rows[nearestDisc(treeOf(rows), x, z)].line})`;
  const sketchLap = ({ points, notes }: Lap<Row>): Sketch => ({
    ...sketchOf(curved(kind === 'road' ? centred(points) : bareLoop(points)), notes, placeOf),
    start: { x: points[0].x, z: points[0].z, drawn: false },
  });
  const lap = lapOf(rows, width);
  const sketch = sketchLap(lap);
  const excess = lengthAround(rows) - lengthAround(lap.points);
  if (kind !== 'road' || lap.points === rows || excess > SMOOTHED_WIDTHS * width) return sketch;
  const uncut = sketchLap({ points: rows, notes: [JOINED] });
  return smoothsTo(uncut, lengthOf(sketch.loop), width) ? uncut : sketch;
}
