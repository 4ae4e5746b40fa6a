import type { FaceStyle, Interval, Point } from 'babylon-arcade/view';
import { FaceBuilder } from 'babylon-arcade/view';

/** A corner's place on the road: its distances from the border, the ideal point and the racing line, and along the lap. */
export type Lane = readonly [border: number, centre: number, racingLine: number, along: number];

/** The unit vector toward the sun. */
export const SUN: Point = [0.48, 0.76, 0.44];

// Shade is cool and sunlight warm. Together they leave level ground about its own colour.
const SHADE = [0.6, 0.65, 0.76];
const SUNLIGHT = [0.53, 0.46, 0.3];
const OFF_ROAD: Lane = [99, 99, 99, 0];

/** A face on which the ground's grain shows, by 0 to 1. One of the road has a `Lane` for each corner. */
export function grainy(grain: number, lane: readonly Lane[] = [OFF_ROAD]): FaceStyle {
  return { attributes: { grain: [[grain]], lane } };
}

function daylight([x, y, z]: Point): number[] {
  const facing = x * SUN[0] + y * SUN[1] + z * SUN[2];
  const sunshine = Math.max(0.2 + 0.8 * facing, 0.1 + 0.1 * facing);
  return SHADE.map((shade, channel) => shade + SUNLIGHT[channel] * sunshine);
}

/** The faces of the race's scenery, lit by its sun. */
export class Facets extends FaceBuilder {
  constructor() {
    super({ light: daylight, attributes: { grain: [0], lane: OFF_ROAD } });
  }

  /** A level rectangle, seen from above. */
  patch(color: number, [x0, x1]: Interval, y: number, [z0, z1]: Interval, style?: FaceStyle): void {
    this.face(
      color,
      [
        [x0, y, z0],
        [x0, y, z1],
        [x1, y, z1],
        [x1, y, z0],
      ],
      style,
    );
  }

  /** An upright rectangle, seen by someone who drives toward it along +x. */
  sign(color: number, x: number, [y0, y1]: Interval, [z0, z1]: Interval): void {
    this.face(
      color,
      [
        [x, y0, z0],
        [x, y0, z1],
        [x, y1, z1],
        [x, y1, z0],
      ],
      { unlit: true },
    );
  }
}
