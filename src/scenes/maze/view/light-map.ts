import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { type Component, clamp, Position, type ReadonlyWorld } from 'babylon-arcade';
import { layoutOf } from '../layout/layout.ts';
import type { Grid, Spot } from '../layout/tiles.ts';
import { Gem, Goal } from '../state.ts';
import { bakeLight, type Lamp, MAP_TEXELS, MAP_TILES } from './bake-light.ts';
import { type Torch, torchesIn } from './torches.ts';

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
    const { BILINEAR_SAMPLINGMODE } = Texture;
    this.texture = RawTexture.CreateRGBATexture(
      blank,
      MAP_TEXELS,
      MAP_TEXELS,
      scene,
      false,
      false,
      BILINEAR_SAMPLINGMODE,
    );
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
