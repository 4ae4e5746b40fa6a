import { hypot } from 'babylon-arcade';
import { type Grid, isWallAt, type Spot } from '../layout/tiles.ts';

export const MAP_TILES = 40;
export const TEXELS_PER_TILE = 6;
export const MAP_TEXELS = MAP_TILES * TEXELS_PER_TILE;

/** The channel that tells how open to the sky a place is. */
const OPENNESS = 3;
/** Tiles between the points at which a ray looks for walls. */
const RAY_STEP = 0.25;

/** It lights one of the three colour channels, out to `range` tiles. */
export interface Lamp extends Spot {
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
