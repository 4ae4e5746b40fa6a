import type { Scene } from '@babylonjs/core/scene.js';
import { Look, Position, Shadow } from '../components/index.ts';
import type { RenderContext } from './painters/context.ts';
import { QuadBatch } from './view/quad-batch.ts';
import { shaderMaterial } from './view/shaders.ts';

/** The height, in radii, at which a shadow is half as dark. */
const HALF_FADED = 6;
/** Units above the ground, so that the two do not flicker. */
const LIFT = 0.01;
/** Before all else that is blended. */
const DRAW_ORDER = -Number.MAX_VALUE;

const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec4 place;
attribute float darkness;
uniform mat4 viewProjection;
varying vec3 inDisc;

void main() {
  inDisc = vec3(position.xy, darkness);
  gl_Position = viewProjection * vec4(place.xyz + position.xzy * place.w, 1.0);
}`;

const fragmentSource = /* glsl */ `
varying vec3 inDisc;

void main() {
  gl_FragColor = vec4(0.0, 0.0, 0.0, inDisc.z * (1.0 - smoothstep(0.55, 1.0, length(inDisc.xy))));
}`;

/** Returns what draws all `Shadow`s in each frame, in one call. */
export function createShadows({ scene, world, poseOf }: RenderContext): () => void {
  let discs: QuadBatch | undefined;

  return () => {
    for (const entity of world.query(Shadow, Position)) {
      const { radius, ground, opacity } = world.get(entity, Shadow);
      const look = world.has(entity, Look) ? world.get(entity, Look) : Look.defaults;
      const { x, y, z } = poseOf(entity);
      const reach = Math.abs(radius * look.scale);
      const height = (y - ground) / reach;
      // What has fallen through the ground leaves no shadow on it.
      if (reach === 0 || height < -1) continue;
      const fading = 1 + Math.max(height, 0) / HALF_FADED;
      discs ??= discBatch(scene);
      discs.add(x, ground + LIFT, z, reach, (opacity * look.opacity) / fading);
    }
    discs?.show();
  };
}

function discBatch(scene: Scene): QuadBatch {
  const material = shaderMaterial('shadows', scene, { vertexSource, fragmentSource, blend: 'premultiplied' });
  material.zOffset = -1;
  const discs = new QuadBatch(material, { place: 4, darkness: 1 });
  discs.mesh.alphaIndex = DRAW_ORDER;
  return discs;
}
