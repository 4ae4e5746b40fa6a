import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vector } from '../arena.ts';
import type { Ink } from './inks.ts';
import { fragmentSource, HALO, vertexSource } from './shaders.ts';

const MAX_STROKES = 6000;
/** Floats a corner: position, stroke and light. */
const STRIDE = 9;
const QUAD = [0, 1, 2, 2, 1, 3];
/** Pixels. A thinner stroke would shimmer, so it is drawn this wide and dimmer. */
const THINNEST = 0.7;

/** The electron beam of a vector display: glowing strokes, traced anew in each frame, in one draw call. */
export class Beam {
  unitsPerPixel = 1;
  readonly #data = new Float32Array(MAX_STROKES * 4 * STRIDE);
  readonly #buffer: Buffer;
  readonly #mesh: Mesh;
  #strokes = 0;

  /** Nothing shows farther than `reach` units from the centre along either axis. */
  constructor(scene: Scene, reach: number) {
    const material = new ShaderMaterial(
      'beam',
      scene,
      { vertexSource, fragmentSource },
      { attributes: ['position', 'stroke', 'light'], uniforms: ['viewProjection', 'reach'], needAlphaBlending: true },
    );
    material.setFloat('reach', reach);
    material.alphaMode = Constants.ALPHA_ADD;
    material.backFaceCulling = false;

    this.#buffer = new Buffer(scene.getEngine(), this.#data, true, STRIDE);
    this.#mesh = new Mesh('beam', scene);
    for (const [i, name] of material.options.attributes.entries()) {
      this.#mesh.setVerticesBuffer(this.#buffer.createVertexBuffer(name, 3 * i, 3));
    }
    this.#mesh.setIndices(Uint16Array.from({ length: MAX_STROKES * 6 }, (_, i) => 4 * Math.floor(i / 6) + QUAD[i % 6]));
    // Drawn only in part, the mesh no longer lends it the bounds that see-through meshes are sorted by.
    this.#mesh.subMeshes[0].setBoundingInfo(this.#mesh.getBoundingInfo());
    this.#mesh.material = material;
    this.#mesh.alwaysSelectAsActiveMesh = true;
    this.#mesh.onDisposeObservable.add(() => this.#buffer.dispose());
  }

  /** A stroke from a place to itself is a dot. */
  stroke(from: Vector, to: Vector, ink: Ink, brightness: number): void {
    if (this.#strokes === MAX_STROKES) return;
    const width = Math.max(ink.width, THINNEST * this.unitsPerPixel);
    const distance = Math.hypot(to.x - from.x, to.z - from.z);
    const length = distance / width || 2;
    const aheadX = distance > 0 ? (width * (to.x - from.x)) / distance : width;
    const aheadZ = distance > 0 ? (width * (to.z - from.z)) / distance : 0;
    const light = (brightness * Math.sqrt(ink.width / width)) / 255;

    const data = this.#data;
    for (let corner = 0, at = this.#strokes++ * 4 * STRIDE; corner < 4; corner++, at += STRIDE) {
      const along = (corner < 2 ? -1 : 1) * (length / 2 + HALO);
      const across = corner % 2 === 0 ? -HALO : HALO;
      data[at] = (from.x + to.x) / 2 + aheadX * along - aheadZ * across;
      data[at + 2] = (from.z + to.z) / 2 + aheadZ * along + aheadX * across;
      data[at + 3] = along + length / 2;
      data[at + 4] = across;
      data[at + 5] = length;
      data[at + 6] = light * (ink.color >> 16);
      data[at + 7] = light * ((ink.color >> 8) & 255);
      data[at + 8] = light * (ink.color & 255);
    }
  }

  /** Shows the strokes made since the last call, and no others. */
  show(): void {
    this.#buffer.updateDirectly(this.#data.subarray(0, this.#strokes * 4 * STRIDE), 0, this.#strokes * 4);
    this.#mesh.subMeshes[0].indexCount = this.#strokes * 6;
    this.#strokes = 0;
  }
}
