import { forward, InputError, TURN } from '../../ecs/index.ts';
import { fingerprint } from '../fingerprint.ts';
import { buildCircleTree, nearestDisc } from './circle-tree.ts';
import type { Course } from './course.ts';
import { blur, headingsOf, type Loop, lengthOf, mean, meanHalfWidth, turnsOf, wrap } from './loop.ts';
import { halfWidthsWithin, roomAround, smoothLoop } from './smooth.ts';

/** Road widths in units. A car is 1.5 wide, and each border takes 1.3. */
const USUAL_WIDTH = 15.6;
const NARROWEST_WIDTH = 8;
const DRIVABLE_WIDTH = 5;
const GREATEST_WIDTH = 1000;

const SAMPLES_PER_WIDTH = 8;
const MAX_LAP_IN_WIDTHS = 20_000;
/** A neck narrower than this share of the mean width is widened: scaling up for it would make the rest a plain. */
const LEAST_WIDTH_SHARE = 0.3;
/** With less room than this share of its width, the road runs into itself. */
const LEAST_ROOM_SHARE = 0.2;
/** Courses that agree to a hundredth of a unit share their best times. */
const ID_STEPS_PER_UNIT = 100;

/** What a reader found in a file, in the file's own pixels or metres. */
export interface Sketch {
  loop: Loop;
  start?: StartHint;
  /** The size of the wobbles that come from the file's resolution. */
  grain: number;
  /** The error for a road that runs into itself at a point. */
  crossingAt(x: number, z: number): InputError;
}

function checkProportions(loop: Loop, halfWidth: number): void {
  const length = lengthOf(loop);
  const sizes = `The lap is ${Number(length.toPrecision(4))} long and ${Number((2 * halfWidth).toPrecision(4))} wide`;
  if (!(length > TURN * halfWidth)) {
    throw new InputError(`${sizes}, which is too short to make a loop. Make the road narrower or the loop larger.`);
  }
  if (length > MAX_LAP_IN_WIDTHS * 2 * halfWidth) {
    throw new InputError(`${sizes}, which is too long to race. Give positions and widths in the same unit.`);
  }
}

function chooseScale(halfWidth: Float64Array, wanted: number | undefined): number {
  const narrowest = 2 * halfWidth.reduce((a, b) => Math.min(a, b));
  const width = 2 * mean(halfWidth);
  if (wanted === undefined) return Math.max(USUAL_WIDTH / width, NARROWEST_WIDTH / narrowest);
  const least = DRIVABLE_WIDTH / narrowest;
  const most = GREATEST_WIDTH / width;
  if (wanted >= least && wanted <= most) return wanted;
  throw new InputError(
    `At scale ${wanted} the road is too ${wanted > most ? 'wide' : 'narrow'} for a car. ` +
      `Use a scale from ${(least * 1.01).toPrecision(3)} to ${(most * 0.99).toPrecision(3)}, or leave it out.`,
  );
}

/** A loop in world units: scaled, centred on the origin, and beginning at its start. */
function place(loop: Loop, start: number, scale: number): Loop {
  const moved = (values: Float64Array, origin: number) =>
    values.map((_, i) => (values[(start + i) % values.length] - origin) * scale);
  const middle = (values: Float64Array) =>
    (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  return { x: moved(loop.x, middle(loop.x)), z: moved(loop.z, middle(loop.z)), halfWidth: moved(loop.halfWidth, 0) };
}

function courseOf(loop: Loop, scale: number): Course {
  const { x, z, halfWidth } = loop;
  const length = lengthOf(loop);
  const spacing = length / x.length;
  const heading = headingsOf(loop);
  const toLeft = Array.from(heading, (angle, i) => forward(angle + TURN / 4, halfWidth[i]));
  return {
    kind: 'course',
    id: fingerprint(...[x, z, halfWidth].map((values) => values.map((value) => Math.round(value * ID_STEPS_PER_UNIT)))),
    length,
    width: 2 * mean(halfWidth),
    scale,
    spacing,
    x,
    z,
    heading,
    curvature: blur(turnsOf(loop), 1).map((turn) => turn / spacing),
    halfWidth,
    leftX: x.map((value, i) => value + toLeft[i].x),
    leftZ: z.map((value, i) => value + toLeft[i].z),
    rightX: x.map((value, i) => value - toLeft[i].x),
    rightZ: z.map((value, i) => value - toLeft[i].z),
  };
}

/** Makes a smooth, drivable course of a rough centre line. */
export function buildCourse(sketch: Sketch, wantedScale?: number): Course {
  const usual = meanHalfWidth(sketch.loop);
  checkProportions(sketch.loop, usual);
  const halfWidth = sketch.loop.halfWidth.map((value) => Math.max(value, LEAST_WIDTH_SHARE * usual));
  const smooth = smoothLoop(
    { ...sketch.loop, halfWidth },
    (2 * usual) / SAMPLES_PER_WIDTH,
    Math.max(usual / 2, sketch.grain),
  );
  const room = roomAround(smooth);
  const crossing = room.findIndex((value, i) => value < LEAST_ROOM_SHARE * Math.min(usual, smooth.halfWidth[i]));
  if (crossing >= 0) throw sketch.crossingAt(smooth.x[crossing], smooth.z[crossing]);
  const fitted = { ...smooth, halfWidth: halfWidthsWithin(room, smooth.halfWidth) };
  const scale = chooseScale(fitted.halfWidth, wantedScale);
  return courseOf(place(fitted, findStart(fitted, sketch.start), scale), scale);
}

/** The samples that a grid of six cars needs behind the line: about three road widths. */
const GRID_SAMPLES = 24;
/** The most that a straight turns at a sample, in radians: a radius of about eight road widths. */
const STRAIGHT_TURN = 0.015;
/** A course without a straight starts where it turns at most this many times as much as in its gentlest place. */
const GENTLEST_MARGIN = 1.5;

/** Where a file says that the lap starts. */
export interface StartHint {
  x: number;
  z: number;
  /** A drawn line always counts; a list's first point only where there is a straight for the grid. */
  drawn: boolean;
}

/** The sample at which the lap starts: at the hint, or else on the longest straight, with room for a grid behind. */
function findStart(loop: Loop, hint?: StartHint): number {
  const turns = blur(turnsOf(loop).map(Math.abs), GRID_SAMPLES);
  const count = turns.length;
  const limit = Math.max(STRAIGHT_TURN, GENTLEST_MARGIN * turns.reduce((a, b) => Math.min(a, b)));
  const straightBehind = new Int32Array(count);
  for (let i = 0; i < 2 * count; i++) {
    straightBehind[i % count] = turns[i % count] <= limit ? straightBehind[wrap(i - 1, count)] + 1 : 0;
  }
  if (hint) {
    const hinted = nearestDisc(buildCircleTree(loop.x, loop.z), hint.x, hint.z);
    if (hint.drawn || straightBehind[hinted] >= GRID_SAMPLES) return hinted;
  }
  const longest = straightBehind.reduce((a, b) => Math.max(a, b));
  const behindLine = Math.min(longest, Math.max(GRID_SAMPLES, Math.round(longest / 3)));
  return wrap(straightBehind.indexOf(longest) - longest + behindLine, count);
}
