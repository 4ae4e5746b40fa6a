import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { PaintContext } from '../painter.ts';
import { fragmentSource, vertexSource } from './shaders.ts';

const NO_FOG = new Vector2(1e9, 2e9);

/** Thin cloth, lit from both sides. Its `picture`, `tint` and `flashAndLit` are for the caller to set. */
export function clothMaterial(scene: Scene): ShaderMaterial {
  const material = new ShaderMaterial(
    'cloth',
    scene,
    { vertexSource, fragmentSource },
    { attributes: ['position', 'normal', 'uv'], uniforms: ['world', 'view', 'projection'], needAlphaBlending: true },
  );
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = false;
  // A fold must hide the folds behind it.
  material.forceDepthWrite = true;
  return material;
}

/** Follows the lights and the fog, which a view may change at any time. */
export function lightCloth(material: ShaderMaterial, { scene, sun, ambient }: PaintContext): void {
  material.setVector3('toSun', sun.direction.negate().normalize());
  material.setColor3('sunLight', sun.diffuse.scale(sun.intensity));
  material.setColor3('skyLight', ambient.diffuse.scale(ambient.intensity));
  material.setColor3('groundLight', ambient.groundColor.scale(ambient.intensity));
  material.setColor3('fogColor', scene.fogColor);
  const isFoggy = scene.fogMode === Scene.FOGMODE_LINEAR;
  material.setVector2('fogRange', isFoggy ? new Vector2(scene.fogStart, scene.fogEnd) : NO_FOG);
}
