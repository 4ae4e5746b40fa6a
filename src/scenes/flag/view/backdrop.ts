import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { ViewContext } from 'babylon-arcade';
import { fragmentSource, vertexSource } from './backdrop-shaders.ts';

const NOISE = new URL('../../../../assets/flag/noise.png', import.meta.url);
/** The share of the noise's width that the clouds move for each unit of the wave's phase. */
const CLOUD_SPEED = 0.00004;

export interface Backdrop {
  readonly mesh: Mesh;
  /** The clouds keep pace with the wave, so they hurry in a gust and go back in a rewind. */
  drift(phase: number): void;
}

/** Sky, clouds, a far coast and the sea, all painted on one triangle that covers the screen. */
export function addBackdrop({ scene, sun }: ViewContext): Backdrop {
  const material = new ShaderMaterial(
    'backdrop',
    scene,
    { vertexSource, fragmentSource },
    { attributes: ['position'], uniforms: ['view', 'projection', 'drift'] },
  );
  const noise = new Texture(NOISE.href, scene);
  material.setTexture('noise', noise).setVector3('toSun', sun.direction.negate().normalize());
  material.backFaceCulling = false;

  const mesh = new Mesh('backdrop', scene).setVerticesData('position', [-1, -1, 0, 3, -1, 0, -1, 3, 0]) as Mesh;
  mesh.setIndices([0, 1, 2]);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.material = material;
  return { mesh, drift: (phase) => material.setFloat('drift', (phase * CLOUD_SPEED) % 1) };
}
