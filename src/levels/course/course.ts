/** The width of the border, which is the outer part of the road on each side, in units. */
export const BORDER_WIDTH = 1.3;

/**
 * A closed road, as plain data, centred on the origin. Each array has one entry for each sample of the centre line.
 * Sample 0 is the start, and the samples follow the driving direction, `spacing` apart. The road overlaps itself
 * only at its `crossings`.
 */
export interface Course {
  readonly kind: 'course';
  /** The same text whenever the same road is read at the same scale. */
  readonly id: string;
  /** One lap along the centre line, in units. */
  readonly length: number;
  /** The road's mean width, borders included, in units. */
  readonly width: number;
  /**
   * Of a thin line that was widened into the road: how wide it was drawn, in pixels.
   * @since 1.1
   */
  readonly drawnWidth?: number;
  /** Units for each pixel or metre of the file. */
  readonly scale: number;
  /**
   * Where the origin lies in the file, in its own pixels or metres.
   * @since 1.1
   */
  readonly origin?: { readonly x: number; readonly z: number };
  /** The distance between samples, in units. */
  readonly spacing: number;
  /** The centre line, midway between the borders, in units. */
  readonly x: Float64Array;
  readonly z: Float64Array;
  /** The driving direction, in radians between -π and π. */
  readonly heading: Float64Array;
  /** Radians turned for each unit driven; positive to the left. */
  readonly curvature: Float64Array;
  /** From the centre line to the road's edge on either side, in units. */
  readonly halfWidth: Float64Array;
  /** The road's edge on the driver's left, which is the outside of that border, in units. */
  readonly leftX: Float64Array;
  readonly leftZ: Float64Array;
  /** The road's edge on the driver's right, in units. */
  readonly rightX: Float64Array;
  readonly rightZ: Float64Array;
  /**
   * The road's height above the ground, in units. A course without bridges has none.
   * @since 1.1
   */
  readonly y?: Float64Array;
  /**
   * Where the road crosses itself, with the distances from the start at which it passes `over` and `under`, in units.
   * The course of a replay from 1.0 has no such list.
   * @since 1.1
   */
  readonly crossings?: readonly {
    readonly x: number;
    readonly z: number;
    readonly over: number;
    readonly under: number;
  }[];
  /**
   * Sentences that tell the player how the file was read, such as "The ends were joined."
   * @since 1.1
   */
  readonly notes?: readonly string[];
}
