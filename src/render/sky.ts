import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Sky } from '../ecs/looks/index.ts';
import { colorOf } from './color.ts';

const NIGHT: Sky = { top: 0x0b1020 };

const vertexSource = /* glsl */ `
attribute vec3 position;
uniform mat4 view;
uniform mat4 projection;
varying vec3 ray;

void main() {
  ray = vec3(position.x / projection[0][0], position.y / projection[1][1], -1.0) * mat3(view);
  gl_Position = vec4(position.xy, 0.99999, 1.0);
}`;

const fragmentSource = /* glsl */ `
uniform vec3 top;
uniform vec3 horizon;
varying vec3 ray;

void main() {
  float lowness = 1.0 - clamp(normalize(ray).y * 1.5, 0.0, 1.0);
  gl_FragColor = vec4(mix(top, horizon, lowness * lowness), 1.0);
}`;

export function addSky(scene: Scene, { top, horizon, fog }: Sky = NIGHT): void {
  scene.fogColor = colorOf(horizon ?? top);
  scene.clearColor = scene.fogColor.toColor4();
  if (fog) {
    scene.fogMode = Scene.FOGMODE_LINEAR;
    [scene.fogStart, scene.fogEnd] = fog;
  }
  if (horizon === undefined) return;

  const uniforms = ['view', 'projection', 'top', 'horizon'];
  const material = new ShaderMaterial(
    'sky',
    scene,
    { vertexSource, fragmentSource },
    { attributes: ['position'], uniforms },
  );
  material.setColor3('top', colorOf(top));
  material.setColor3('horizon', colorOf(horizon));
  material.backFaceCulling = false;
  material.disableDepthWrite = true;

  // One triangle that covers the screen.
  const mesh = new Mesh('sky', scene);
  mesh.setVerticesData('position', [-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  mesh.setIndices([0, 1, 2]);
  mesh.material = material;
  mesh.alwaysSelectAsActiveMesh = true;
}
