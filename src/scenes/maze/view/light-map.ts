import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { type Component, clamp, hypot, Position, type ReadonlyWorld } from 'babylon-arcade';
import { Gem, Goal } from '../components.ts';
import { layoutOf } from '../level/layout.ts';
import { centreOf, type Grid, isWallAt, type Spot, stepsOf } from '../level/tiles.ts';

export const MAP_TILES = 40;
export const TEXELS_PER_TILE = 6;
export const MAP_TEXELS = MAP_TILES * TEXELS_PER_TILE;

/** The channel that tells how open to the sky a place is. */
const OPENNESS = 3;
/** Tiles between the points at which a ray looks for walls. */
const RAY_STEP = 0.25;

/** It lights one of the three colour channels, out to `range` tiles. */
interface Lamp extends Spot {
  readonly channel: number;
  readonly range: number;
}

/** The place of a texel's middle, along an axis whose first tile is `first`. */
function placeOf(texel: number, first: number): number {
  return first - 0.5 + (texel + 0.5) / TEXELS_PER_TILE;
}

function isLit(grid: Grid, lamp: Lamp, x: number, z: number, distance: number): boolean {
  for (let gone = 0; gone < distance; gone += RAY_STEP) {
    if (isWallAt(grid, x + ((lamp.x - x) * gone) / distance, z + ((lamp.z - z) * gone) / distance)) return false;
  }
  return true;
}

function shine(pixels: Uint8Array, grid: Grid, corner: Spot, lamp: Lamp): void {
  const span = (middle: number) => [
    Math.max(0, Math.floor((middle + 0.5 - lamp.range) * TEXELS_PER_TILE)),
    Math.min(MAP_TEXELS, (middle + 0.5 + lamp.range) * TEXELS_PER_TILE),
  ];
  const [left, right] = span(lamp.x - corner.x);
  const [top, bottom] = span(lamp.z - corner.z);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = placeOf(column, corner.x);
      const z = placeOf(row, corner.z);
      const distance = hypot(lamp.x - x, lamp.z - z);
      const nearness = 255 * (1 - distance / lamp.range);
      const at = (row * MAP_TEXELS + column) * 4 + lamp.channel;
      if (nearness > pixels[at] && isLit(grid, lamp, x, z, distance)) pixels[at] = nearness;
    }
  }
}

/** Each wall near a place takes a share of its sky. */
function addOpenness(pixels: Uint8Array, grid: Grid, corner: Spot): void {
  for (let row = 0; row < MAP_TEXELS; row++) {
    for (let column = 0; column < MAP_TEXELS; column++) {
      const x = placeOf(column, corner.x);
      const z = placeOf(row, corner.z);
      if (isWallAt(grid, x, z)) continue;
      const across = x - Math.round(x);
      const along = z - Math.round(z);
      const shadeX = isWallAt(grid, x + Math.sign(across), z) ? Math.abs(across) : 0;
      const shadeZ = isWallAt(grid, x, z + Math.sign(along)) ? Math.abs(along) : 0;
      pixels[(row * MAP_TEXELS + column) * 4 + OPENNESS] = 255 * (1 - 2 * shadeX * shadeX) * (1 - 2 * shadeZ * shadeZ);
    }
  }
}

/** For each texel and channel, how near the nearest lamp in sight is: 255 at the lamp, and 0 at the end of its range. */
export function bakeLight(grid: Grid, corner: Spot, lamps: readonly Lamp[]): Uint8Array {
  const pixels = new Uint8Array(MAP_TEXELS * MAP_TEXELS * 4);
  addOpenness(pixels, grid, corner);
  for (const lamp of lamps) shine(pixels, grid, corner, lamp);
  return pixels;
}

/** Tiles from one torch to the next along a straight wall. */
const SPACING = 7;
/** Tiles from the middle of a tile to the flame on its wall. */
const REACH = 0.42;

export interface Torch extends Spot {
  /** The heading from the flame to its wall. */
  readonly angle: number;
}

/** The torches on a square of tiles. A tile always has the same one, whichever square it is asked for in. */
export function torchesIn(grid: Grid, corner: Spot, size: number): Torch[] {
  const torches: Torch[] = [];
  for (let z = corner.z; z < Math.min(grid.rows, corner.z + size); z++) {
    for (let x = corner.x; x < Math.min(grid.columns, corner.x + size); x++) {
      const tile = z * grid.columns + x;
      if (grid.walls[tile] !== 0 || (x + 3 * z) % SPACING !== 0) continue;
      const sides = stepsOf(grid).filter((step) => grid.walls[tile + step] !== 0);
      if (sides.length === 0) continue;
      const wall = centreOf(grid, tile + sides[(x + z) % sides.length]);
      const [across, along] = [wall.x - x, wall.z - z];
      torches.push({ x: x + across * REACH, z: z + along * REACH, angle: Math.atan2(-along, across) });
    }
  }
  return torches;
}

/** The map moves in steps of this many tiles, and still reaches into the fog on every side. */
const STEP = 8;

const TORCH = { channel: 0, range: 2.3 };
const GEM = { channel: 1, range: 1.7 };
const GOAL = { channel: 2, range: 4.5 };

/** The light of the torches, gems and goals around the eye, seen from above. Its cost does not grow with the maze. */
export class LightMap {
  readonly texture: RawTexture;
  /** The tile in its first corner. */
  corner: Spot = { x: 0, z: 0 };
  torches: Torch[] = [];
  #maze: Grid | undefined;
  #key = '';

  constructor(scene: Scene) {
    const blank = new Uint8Array(MAP_TEXELS * MAP_TEXELS * 4);
    const sampling = RawTexture.BILINEAR_SAMPLINGMODE;
    this.texture = RawTexture.CreateRGBATexture(blank, MAP_TEXELS, MAP_TEXELS, scene, false, false, sampling);
  }

  follow(world: ReadonlyWorld, eye: Spot): void {
    const { maze } = layoutOf(world);
    const corner = { x: firstTile(eye.x, maze.columns), z: firstTile(eye.z, maze.rows) };
    const key = `${corner.x} ${corner.z} ${world.query(Gem)} ${world.query(Goal)}`;
    if (maze === this.#maze && key === this.#key) return;
    this.#maze = maze;
    this.#key = key;
    this.corner = corner;
    this.torches = torchesIn(maze, corner, MAP_TILES);

    const lampsOf = (component: Component, kind: typeof TORCH): Lamp[] =>
      world.query(component, Position).map((entity) => ({ ...world.get(entity, Position), ...kind }));
    const torches = this.torches.map((torch) => ({ ...torch, ...TORCH }));
    this.texture.update(bakeLight(maze, corner, [...torches, ...lampsOf(Gem, GEM), ...lampsOf(Goal, GOAL)]));
  }
}

function firstTile(eye: number, tiles: number): number {
  return clamp(Math.round(eye / STEP) * STEP - MAP_TILES / 2, 0, Math.max(0, tiles - MAP_TILES));
}
