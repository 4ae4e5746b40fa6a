import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Point } from './facets.ts';

const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec3 stain;
uniform mat4 viewProjection;
varying vec3 placeAndDarkness;

void main() {
  placeAndDarkness = stain;
  gl_Position = viewProjection * vec4(position, 1.0);
}`;

const fragmentSource = /* glsl */ `
varying vec3 placeAndDarkness;

void main() {
  float outward = length(max(abs(placeAndDarkness.xy) - 0.55, 0.0)) / 0.45;
  gl_FragColor = vec4(0.03, 0.04, 0.09, placeAndDarkness.z * (1.0 - smoothstep(0.0, 1.0, outward)));
}`;

/** Dark, soft-edged quads on the ground, all in one draw call. */
export class Decals {
  readonly #mesh: Mesh;
  readonly #positions: Float32Array;
  readonly #stains: Float32Array;
  #hasChanged = false;

  constructor(name: string, scene: Scene, count: number) {
    const material = new ShaderMaterial(
      name,
      scene,
      { vertexSource, fragmentSource },
      { attributes: ['position', 'stain'], uniforms: ['viewProjection'], needAlphaBlending: true },
    );
    material.backFaceCulling = false;
    this.#positions = new Float32Array(count * 12);
    this.#stains = new Float32Array(count * 12);
    this.#mesh = new Mesh(name, scene);
    this.#mesh.setVerticesData('position', this.#positions, true);
    this.#mesh.setVerticesData('stain', this.#stains, true, 3);
    this.#mesh.setIndices(
      Array.from({ length: count * 6 }, (_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6]),
    );
    this.#mesh.material = material;
    this.#mesh.alphaIndex = 0;
    this.#mesh.alwaysSelectAsActiveMesh = true;
  }

  /** The first two corners are one end. A `streak` has hard ends, so that the next can join it. */
  set(index: number, corners: readonly Point[], darkness: number, shape: 'blot' | 'streak'): void {
    const end = shape === 'blot' ? 1 : 0;
    this.#positions.set(corners.flat(), index * 12);
    this.#stains.set([-1, -end, darkness, 1, -end, darkness, 1, end, darkness, -1, end, darkness], index * 12);
    this.#hasChanged = true;
  }

  clear(): void {
    this.#positions.fill(0);
    this.#hasChanged = true;
  }

  show(): void {
    if (!this.#hasChanged) return;
    this.#mesh.updateVerticesData('position', this.#positions);
    this.#mesh.updateVerticesData('stain', this.#stains);
    this.#hasChanged = false;
  }
}
