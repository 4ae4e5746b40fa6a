import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Vector2, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { fragmentSource, vertexSource } from './shaders.ts';

/** Floats a billboard: x, y, z, radius; then cell, heading, tint (0xRRGGBB) and style. */
export const STRIDE = 8;

export const GLOWS = 1 << 16;
export const TURNS = 2 << 16;

/** Opacity and flash, each 0 to 1, as the low two bytes of a style. */
export function styleOf(opacity: number, flash: number): number {
  return byteOf(opacity) | (byteOf(flash) << 8);
}

function byteOf(fraction: number): number {
  return fraction >= 1 ? 255 : fraction > 0 ? (fraction * 255) | 0 : 0;
}

/** Any number of camera-facing quads from one sheet of premultiplied colours, in one draw call. */
export class Billboards {
  readonly mesh: Mesh;
  #data = new Float32Array();
  #buffer: Buffer | undefined;

  constructor(scene: Scene, sheet: BaseTexture, columns = 1, rows = 1) {
    const material = new ShaderMaterial(
      'billboards',
      scene,
      { vertexSource, fragmentSource },
      {
        attributes: ['position', 'place', 'paint'],
        uniforms: ['view', 'projection', 'grid', 'inset'],
        samplers: ['sheet'],
        needAlphaBlending: true,
      },
    );
    const { width, height } = sheet.getSize();
    material.setVector3('grid', new Vector3(columns, rows, width / columns / (height / rows)));
    // Half a pixel, so that a sprite that fills its cell shows nothing of its neighbours.
    material.setVector2('inset', new Vector2(columns / width / 2, rows / height / 2));
    material.setTexture('sheet', sheet);
    material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    material.backFaceCulling = false;
    sheet.wrapU = sheet.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;

    this.mesh = new Mesh('billboards', scene);
    this.mesh.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
    this.mesh.setIndices([0, 1, 2, 0, 2, 3]);
    this.mesh.material = material;
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.isVisible = false;
    // So that the shader compiled while loading is the instanced one, and the first sprite shows without a wait.
    this.mesh.forcedInstanceCount = 1;
    this.reserve(32);
  }

  /** The array to write this frame's billboards into, with room for `count`. */
  reserve(count: number): Float32Array {
    if (count * STRIDE <= this.#data.length) return this.#data;
    this.#data = new Float32Array(Math.ceil(count * 1.5) * STRIDE);
    this.#buffer?.dispose();
    this.#buffer = new Buffer(this.mesh.getEngine(), this.#data, true, STRIDE, false, true);
    this.mesh.setVerticesBuffer(this.#buffer.createVertexBuffer('place', 0, 4));
    this.mesh.setVerticesBuffer(this.#buffer.createVertexBuffer('paint', 4, 4));
    return this.#data;
  }

  show(count: number): void {
    this.mesh.isVisible = count > 0;
    if (count === 0) return;
    this.mesh.forcedInstanceCount = count;
    this.#buffer?.updateDirectly(this.#data.subarray(0, count * STRIDE), 0, count);
  }

  dispose(): void {
    this.#buffer?.dispose();
    this.mesh.dispose(false, true);
  }
}
