import { InputError } from '../../ecs/errors.ts';
import { clamp } from '../../ecs/math.ts';
import type { Sketch } from '../course/build-course.ts';
import { LevelError } from '../level-error.ts';
import type { Spot } from './branches.ts';
import { findLooseEnd } from './loose-end.ts';
import { type Picture, toWorkingSize } from './picture.ts';
import { roadOf } from './ring.ts';
import { searchPicture } from './search.ts';
import { findStartLine } from './start-line.ts';

/** Wobbles of so many pixels are the steps of the picture's grid. A narrow road has real bends of the greater size. */
const PIXEL_GRAIN = { least: 2.5, most: 4 };
/** A pen line is widened until a lap is at most this many road widths, or it would take many minutes. */
const LONGEST_LAP = 500;

function refusal(picture: Picture, { x, y }: Spot, fault: string, advice: string): LevelError {
  const place = { x: clamp(x / picture.width, 0, 1), y: clamp(y / picture.height, 0, 1) };
  return new LevelError(`${fault} near pixel (${Math.round(x)}, ${Math.round(y)}). ${advice}`, place);
}

/** The centre line of the road in a picture, clockwise. `onGuess` is called whenever a way to read it has been tried. */
export function sketchPicture(full: Picture, onGuess: () => void): Sketch {
  const { picture, zoom } = toWorkingSize(full);
  const inFile = ({ x, y }: Spot) => ({ x: x * zoom, y: y * zoom });
  const crossingAt = (x: number, y: number) =>
    refusal(full, { x, y }, 'The road crosses itself or branches', 'Draw one loop whose stretches do not touch.');
  const verdict = searchPicture(picture, onGuess);
  if (!verdict) {
    throw new InputError('There is no road in the picture. Draw a loop in a colour that stands out from the ground.');
  }
  const { finding, mask } = verdict;
  if (finding.kind === 'branch') throw crossingAt(finding.spot.x * zoom, finding.spot.y * zoom);
  if (finding.kind === 'open') {
    const end = inFile(findLooseEnd(mask, finding.figure));
    throw refusal(
      full,
      end,
      'The road is not a closed loop: it ends',
      'Join its ends, and leave ground inside the loop.',
    );
  }
  const road = roadOf(finding.ring);
  const line = findStartLine(picture, road);
  const leastHalfWidth = finding.ring.length / LONGEST_LAP / 2;
  return {
    loop: {
      x: road.x.map((x) => x * zoom),
      z: road.z.map((z) => z * zoom),
      halfWidth: road.halfWidth.map((halfWidth) => Math.max(halfWidth, leastHalfWidth) * zoom),
    },
    start: line && { x: line.x * zoom, z: line.y * zoom, drawn: true },
    grain: clamp(finding.ring.width / 2, PIXEL_GRAIN.least, PIXEL_GRAIN.most) * zoom,
    crossingAt,
  };
}
