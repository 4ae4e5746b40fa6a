import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Pose } from 'babylon-arcade';
import { fragmentSource, vertexSource } from './glow-shader.ts';

const MOST_GLOWS = 320;

/** Flames, beams, halos and arrows, listed anew in each frame and drawn in one call. */
export class GlowMesh {
  readonly #mesh: Mesh;
  readonly #material: ShaderMaterial;
  readonly #places = new Float32Array(MOST_GLOWS * 4 * 3);
  readonly #styles = new Float32Array(MOST_GLOWS * 4 * 4);
  #vertices = 0;

  constructor(scene: Scene) {
    const settings = { attributes: ['position', 'uv', 'style'], uniforms: ['view', 'projection', 'time'] };
    const shader = { vertexSource, fragmentSource };
    this.#material = new ShaderMaterial('glows', scene, shader, { ...settings, needAlphaBlending: true });
    this.#material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;

    const quads = Array.from({ length: MOST_GLOWS }, (_, quad) => quad * 4);
    const corners = quads.flatMap(() => [-1, -1, -1, 1, 1, 1, 1, -1]);
    const mesh = new Mesh('glows', scene);
    mesh.setVerticesData('position', this.#places, true);
    mesh.setVerticesData('style', this.#styles, true, 4);
    mesh.setVerticesData('uv', corners);
    mesh.setIndices(quads.flatMap((first) => [first, first + 1, first + 2, first, first + 2, first + 3]));
    mesh.material = this.#material;
    mesh.alwaysSelectAsActiveMesh = true;
    // Before the sprites, which stand in front of their halos.
    mesh.alphaIndex = 0;
    this.#mesh = mesh;
  }

  /** Whatever is added after the mesh is full is left out. */
  add(kind: number, { x, y, z, angle }: Pose, radius: number, strength = 1): void {
    if (this.#vertices === MOST_GLOWS * 4) return;
    for (let corner = 0; corner < 4; corner++, this.#vertices++) {
      this.#places.set([x, y, z], this.#vertices * 3);
      this.#styles.set([kind, radius, angle, strength], this.#vertices * 4);
    }
  }

  show(time: number): void {
    this.#styles.fill(0, this.#vertices * 4);
    this.#vertices = 0;
    this.#mesh.updateVerticesData('position', this.#places);
    this.#mesh.updateVerticesData('style', this.#styles);
    this.#material.setFloat('time', time);
  }
}
