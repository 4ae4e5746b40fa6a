import { clamp, forward, InputError, TURN } from '../../ecs/index.ts';
import type { Sketch } from '../course/build-course.ts';
import { headingsOf, type Loop, mean } from '../course/loop.ts';
import { LevelError } from '../level-error.ts';
import type { Spot } from './branches.ts';
import { quantile } from './midline.ts';
import { colourAt, contrast, type Picture, toWorkingSize } from './picture.ts';
import { roadIn } from './road.ts';
import { findStartLine } from './start-line.ts';
import { distance } from './strokes.ts';

/** Wobbles of so many pixels are the steps of the picture's grid. A narrow road has real bends of the greater size. */
const PIXEL_GRAIN = { least: 2.5, most: 4 };
/** A pen line is widened until a lap is at most this many road widths, or it would take many minutes. */
const LONGEST_LAP = 500;
/** A start line may cut a ring or stand out from it, within this many road widths. That is no slip of the hand. */
const START_REACH = 2;
const WIDTH_SAMPLES = 100;

const FAULTS = {
  open: ['The road is not a closed loop: it ends', 'Join its ends, and leave ground inside the loop.'],
  branch: ['The road branches', 'Draw one loop, without side roads or short cuts. It may cross itself.'],
  tight: [
    'The road crosses or meets itself too tightly for a bridge',
    'Leave more room there, or use a thinner brush.',
  ],
};
const JOIN_NOTES = {
  gap: 'The ends of the line did not meet, and were joined.',
  overshoot: 'The ends of the line ran past each other, and were joined.',
};

function refusal(picture: Picture, { x, y }: Spot, [fault, advice]: string[]): LevelError {
  const place = { x: clamp(x / picture.width, 0, 1), y: clamp(y / picture.height, 0, 1) };
  return new LevelError(`${fault} near pixel (${Math.round(x)}, ${Math.round(y)}). ${advice}`, place);
}

/** The width of a thin line in the file itself. Scaled down, it seems wider than it is. */
function lineWidthIn(full: Picture, loop: Loop): number {
  const headings = headingsOf(loop);
  const widths = new Float64Array(WIDTH_SAMPLES).map((_, sample) => {
    const i = Math.floor((sample * headings.length) / WIDTH_SAMPLES);
    const left = forward(headings[i] + TURN / 4);
    const reach = Math.ceil(2 * loop.halfWidth[i]) + 2;
    const colour = (out: number) => colourAt(full, loop.x[i] + out * left.x, loop.z[i] + out * left.z);
    const inks = Array.from({ length: 2 * reach }, (_, step) => contrast(colour(reach), colour(step - reach)));
    return inks.reduce((a, b) => a + b) / Math.max(1, ...inks);
  });
  return quantile(widths, 0.5);
}

/** The centre line of the road in a picture, clockwise. `onGuess` is called whenever a way to read it has been tried. */
export function sketchPicture(full: Picture, onGuess: () => void): Sketch {
  const { picture, zoom } = toWorkingSize(full);
  const road = roadIn(picture, onGuess);
  if (!road) {
    throw new InputError('There is no road in the picture. Draw a loop in a colour that stands out from the ground.');
  }
  if (road.kind !== 'road') throw refusal(full, { x: road.spot.x * zoom, y: road.spot.y * zoom }, FAULTS[road.kind]);
  const line = findStartLine(picture, road.loop);
  const joins = road.joins.filter(
    (join) => (join.fault === 'gap' && !road.ring) || !line || distance(join, line) > START_REACH * road.width,
  );
  const notes = [...new Set(joins.map(({ fault }) => JOIN_NOTES[fault]))];
  const [x, z, halfWidth] = [road.loop.x, road.loop.z, road.loop.halfWidth].map((values) =>
    values.map((value) => value * zoom),
  );
  const leastHalfWidth = (road.length / LONGEST_LAP / 2) * zoom;
  const drawnWidth = mean(halfWidth) < leastHalfWidth / 2 ? lineWidthIn(full, { x, z, halfWidth }) : undefined;
  if (drawnWidth !== undefined) {
    const [drawn, widened] = [drawnWidth, 2 * leastHalfWidth].map(Math.round);
    notes.push(`The line of ${drawn} px was widened to a road of ${widened} px, so that a lap is not too long.`);
  }
  return {
    loop: { x, z, halfWidth: halfWidth.map((value) => Math.max(value, leastHalfWidth)) },
    start: line && { x: line.x * zoom, z: line.y * zoom, drawn: true },
    grain: clamp(road.width / 2, PIXEL_GRAIN.least, PIXEL_GRAIN.most) * zoom,
    notes,
    drawnWidth,
    crossingAt: (x, y) => refusal(full, { x, y }, FAULTS.tight),
  };
}
