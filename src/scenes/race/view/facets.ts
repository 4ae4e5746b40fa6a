import { Material } from '@babylonjs/core/Materials/material.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { lerp, TURN } from 'babylon-arcade';

export type Point = readonly [x: number, y: number, z: number];
export type Range = readonly [from: number, to: number];

/** Where a thing stands. In its own space +x is ahead, +y is up and +z is to its right. */
export interface Placement {
  readonly x: number;
  readonly y?: number;
  readonly z: number;
  readonly heading?: number;
  readonly scale?: number;
}

/** A corner's place on the road: its distances from the border, the ideal point and the racing line, and along the lap. */
export type Lane = readonly [border: number, centre: number, racingLine: number, along: number];

export interface Finish {
  /** How strongly the ground's grain shows: 0 to 1. */
  readonly grain?: number;
  /** Shows the colour as it is, without sunlight or shade. */
  readonly unlit?: boolean;
  readonly lanes?: readonly Lane[];
  /** A colour for each corner, in place of the face's. */
  readonly colours?: readonly number[];
}

/** The unit vector toward the sun. */
export const SUN: Point = [0.48, 0.76, 0.44];

// Shade is cool and sunlight warm. Together they leave level ground about its own colour.
const SHADE = [0.6, 0.65, 0.76];
const SUNLIGHT = [0.53, 0.46, 0.3];
const FULL_LIGHT = [1, 1, 1];
const OFF_ROAD: Lane = [99, 99, 99, 0];

export function channelsOf(colour: number): number[] {
  return [((colour >> 16) & 0xff) / 0xff, ((colour >> 8) & 0xff) / 0xff, (colour & 0xff) / 0xff];
}

/** A colour between two, all as 0xRRGGBB. */
export function blend(from: number, to: number, share: number): number {
  const mixed = (shift: number) => Math.round(lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share)) << shift;
  return mixed(16) | mixed(8) | mixed(0);
}

/** Collects flat faces into one mesh. Their light is worked out here, once, so drawing them costs almost nothing. */
export class Facets {
  readonly #positions: number[] = [];
  readonly #colours: number[] = [];
  readonly #lanes: number[] = [];
  readonly #indices: number[] = [];
  #toWorld = (point: Point): Point => point;

  /** Sets the space of the faces that follow. Without a placement: the world's. */
  at({ x, y = 0, z, heading = 0, scale = 1 }: Placement = { x: 0, z: 0 }): this {
    const cos = Math.cos(heading) * scale;
    const sin = Math.sin(heading) * scale;
    this.#toWorld = (point) => [
      x + point[0] * cos + point[2] * sin,
      y + point[1] * scale,
      z + point[2] * cos - point[0] * sin,
    ];
    return this;
  }

  /** A convex face, whose corners run anticlockwise as seen from its front. */
  face(colour: number, corners: readonly Point[], { grain = 0, unlit, lanes, colours }: Finish = {}): void {
    const points = corners.map(this.#toWorld);
    const sunshine = sunshineOn(points);
    const first = this.#positions.length / 3;
    const light = unlit ? FULL_LIGHT : SHADE.map((shade, c) => shade + SUNLIGHT[c] * sunshine);
    const own = channelsOf(colour);
    // No spreads here: every corner of the scenery passes through this loop while the player waits.
    for (let i = 0; i < points.length; i++) {
      const point = points[i];
      const shown = colours ? channelsOf(colours[i]) : own;
      const lane = lanes?.[i] ?? OFF_ROAD;
      this.#colours.push(shown[0] * light[0], shown[1] * light[1], shown[2] * light[2], grain);
      this.#positions.push(point[0], point[1], point[2]);
      this.#lanes.push(lane[0], lane[1], lane[2], lane[3]);
      if (i >= 2) this.#indices.push(first, first + i - 1, first + i);
    }
  }

  /** A level rectangle, seen from above. */
  patch(colour: number, [x0, x1]: Range, y: number, [z0, z1]: Range, finish?: Finish): void {
    this.face(
      colour,
      [
        [x0, y, z0],
        [x0, y, z1],
        [x1, y, z1],
        [x1, y, z0],
      ],
      finish,
    );
  }

  /** An upright rectangle, seen by someone who drives toward it along +x. */
  sign(colour: number, x: number, [y0, y1]: Range, [z0, z1]: Range): void {
    this.face(
      colour,
      [
        [x, y0, z0],
        [x, y0, z1],
        [x, y1, z1],
        [x, y1, z0],
      ],
      { unlit: true },
    );
  }

  /** The walls between two rings of corners, which run anticlockwise as seen from above. */
  walls(colour: number | ((side: number) => number), low: readonly Point[], high: readonly Point[]): void {
    low.forEach((corner, side) => {
      const next = (side + 1) % low.length;
      this.face(typeof colour === 'number' ? colour : colour(side), [corner, low[next], high[next], high[side]]);
    });
  }

  box(colour: number, [x0, x1]: Range, [y0, y1]: Range, [z0, z1]: Range): void {
    const ring = (y: number): Point[] => [
      [x0, y, z0],
      [x0, y, z1],
      [x1, y, z1],
      [x1, y, z0],
    ];
    this.walls(colour, ring(y0), ring(y1));
    this.face(colour, ring(y1));
    if (y0 > 0) this.face(colour, ring(y0).reverse());
  }

  /** Turns a profile about the y axis, from the bottom up. */
  lathe(
    colour: Parameters<Facets['walls']>[0],
    sides: number,
    profile: readonly (readonly [radius: number, y: number])[],
  ): void {
    const rings = profile.map(([radius, y]) =>
      Array.from(
        { length: sides },
        (_, i): Point => [radius * Math.cos((TURN * i) / sides), y, -radius * Math.sin((TURN * i) / sides)],
      ),
    );
    for (let i = 1; i < rings.length; i++) this.walls(colour, rings[i - 1], rings[i]);
  }

  toMesh(name: string, scene: Scene, material: Material): Mesh {
    const mesh = new Mesh(name, scene);
    mesh.setVerticesData('position', new Float32Array(this.#positions));
    mesh.setVerticesData('paint', new Float32Array(this.#colours), false, 4);
    mesh.setVerticesData('lane', new Float32Array(this.#lanes), false, 4);
    mesh.setIndices(new Uint32Array(this.#indices));
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.material = material;
    return mesh;
  }
}

/** 0 to 1. The normal comes from the diagonals, which also works where two corners meet in a tip. */
function sunshineOn([a, b, c, d = a]: readonly Point[]): number {
  const [ux, uy, uz] = [c[0] - a[0], c[1] - a[1], c[2] - a[2]];
  const [vx, vy, vz] = [d[0] - b[0], d[1] - b[1], d[2] - b[2]];
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const facing = (x * SUN[0] + y * SUN[1] + z * SUN[2]) / (Math.hypot(x, y, z) || 1);
  return Math.max(0.2 + 0.8 * facing, 0.1 + 0.1 * facing);
}
