import type { Material } from '@babylonjs/core/Materials/material.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TURN } from 'babylon-arcade';
import { FaceBuilder, mixColors, type Point } from 'babylon-arcade/view';
import { SURFACE } from './shaders.ts';

/** An upright prism of the land. Heights count from the ground. */
export interface Block {
  readonly x: number;
  readonly ahead: number;
  readonly width: number;
  readonly length: number;
  readonly bottom?: number;
  readonly height: number;
  readonly color: number;
  readonly surface?: keyof typeof SURFACE;
  /** 4 by default. */
  readonly sides?: number;
  /** The size of its top against its base. */
  readonly taper?: number;
  /** How many times faster than the land it goes by: a whole number, so that both repeat together. */
  readonly pace?: number;
}

const SHADE = { top: 1, side: 0.55, sideSwing: 0.22 };

/** All blocks as one mesh, which the shader scrolls. Its z is the distance ahead. */
export function meshOfBlocks(blocks: readonly Block[], material: Material): Mesh {
  // Only a rectangle has edges to draw: all of another face counts as its middle.
  const faces = new FaceBuilder({ attributes: { face: [1, 1, 2, 2], trait: [0, 1, 0] } });
  for (const block of blocks) {
    for (const { corners, shade, surface } of facesOf(block)) {
      const [across, up] = [distance(corners[0], corners[1]), distance(corners[1], corners[2])];
      const places = corners.length === 4 ? corners : [];
      const face = places.map((_, i) => [i === 1 || i === 2 ? across : 0, i > 1 ? up : 0, across, up]);
      const trait = [[block.ahead, block.pace ?? 1, SURFACE[surface]]];
      faces.face(mixColors(0, block.color, shade), corners, { attributes: { face, trait } });
    }
  }
  return faces.toMesh('land', material);
}

function facesOf(block: Block): { corners: Point[]; shade: number; surface: keyof typeof SURFACE }[] {
  const { bottom = 0, height, surface = 'plain', sides = 4, taper = 1 } = block;
  const base = outlineOf(block, bottom, 1);
  const top = outlineOf(block, bottom + height, taper);
  const walls = base.map((corner, i) => {
    const next = (i + 1) % sides;
    const shade = SHADE.side + SHADE.sideSwing * Math.sin((TURN * (i + 1.4)) / sides);
    return { corners: [corner, base[next], top[next], top[i]], shade, surface };
  });
  return [...walls, { corners: top, shade: SHADE.top, surface: surface === 'windows' ? 'plain' : surface }];
}

function outlineOf({ x, width, length, sides = 4 }: Block, y: number, size: number): Point[] {
  const reach = size / 2 / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, i) => {
    const angle = (TURN * (i + 0.5)) / sides;
    return [x + Math.cos(angle) * reach * width, y, Math.sin(angle) * reach * length];
  });
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
