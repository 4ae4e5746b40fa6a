import type { Camera } from '@babylonjs/core/Cameras/camera.js';

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** In CSS pixels from the picture's top left. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
  /** Pixels to a unit at this depth. */
  readonly scale: number;
}

/** Keeps a clipped end clear of rounding. */
const JUST_INSIDE = 1e-6;

/** From the world to the screen, as a camera stands in one frame. */
export class Projection {
  readonly width: number;
  readonly height: number;
  readonly #matrix: ArrayLike<number>;
  readonly #focalLength: number;

  constructor(camera: Camera, width: number, height: number) {
    const lens = camera.getProjectionMatrix(true);
    this.width = width;
    this.height = height;
    this.#matrix = camera.getViewMatrix(true).multiply(lens).m;
    this.#focalLength = (lens.m[5] * height) / 2;
  }

  /** `undefined` for a point behind the camera. */
  of(point: Point): ScreenPoint | undefined {
    if (this.#pastNearPlane(point) < 0) return undefined;
    const w = this.#row(3, point);
    return {
      x: ((1 + this.#row(0, point) / w) * this.width) / 2,
      y: ((1 - this.#row(1, point) / w) * this.height) / 2,
      scale: this.#focalLength / w,
    };
  }

  /** The part of a line that lies before the camera. */
  segment(a: Point, b: Point): readonly [ScreenPoint, ScreenPoint] | undefined {
    const [pastA, pastB] = [this.#pastNearPlane(a), this.#pastNearPlane(b)];
    if (pastA < 0 && pastB < 0) return undefined;
    const share = (pastA - JUST_INSIDE) / (pastA - pastB);
    const crossing = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z + (b.z - a.z) * share };
    const [from, to] = [this.of(pastA < 0 ? crossing : a), this.of(pastB < 0 ? crossing : b)];
    return from && to && [from, to];
  }

  shows({ x, y }: ScreenPoint, margin = 0): boolean {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  #pastNearPlane(point: Point): number {
    return this.#row(2, point) + this.#row(3, point);
  }

  #row(row: number, { x, y, z }: Point): number {
    const m = this.#matrix;
    return x * m[row] + y * m[4 + row] + z * m[8 + row] + m[12 + row];
  }
}
