import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { ViewContext } from 'babylon-arcade';
import type { Lighting } from './lighting.ts';

const vertexSource = /* glsl */ `
attribute vec2 position;
uniform mat4 toRay;
varying vec3 direction;

void main() {
  direction = (toRay * vec4(position, 0.0, 1.0)).xyz;
  gl_Position = vec4(position, 0.999999, 1.0);
}`;

const fragmentSource = /* glsl */ `
uniform vec3 zenith;
uniform vec3 haze;
uniform vec3 cloud;
uniform float time;
varying vec3 direction;

// Low and nearly due east, so that it shows down a corridor.
const vec3 MOON = normalize(vec3(1.0, 0.4, 0.12));

vec3 chance(vec3 cell) {
  vec3 bits = fract(cell * vec3(0.1031, 0.103, 0.0973));
  bits += dot(bits, bits.yxz + 33.33);
  return fract((bits.xxy + bits.yxx) * bits.zyx);
}

float billows(vec2 at) {
  at += 0.7 * sin(at.yx * 1.7 + 1.0);
  vec2 fine = at * 3.1 + 0.9 * sin(at.yx * 4.3);
  return sin(at.x) * sin(at.y) + 0.3 * sin(fine.x) * sin(fine.y);
}

void main() {
  vec3 ray = normalize(direction);
  float height = max(ray.y, 0.0);
  vec3 color = mix(zenith, haze, exp(-4.5 * height));

  vec3 luck = chance(floor(ray * 46.0));
  float star = smoothstep(0.05 + 0.09 * luck.z * luck.z, 0.0, distance(fract(ray * 46.0), 0.2 + 0.6 * luck));
  color += star * smoothstep(0.03, 0.3, height) * (1.3 + 0.4 * sin(time * 0.05 + 40.0 * luck.x));

  float fromMoon = distance(ray, MOON);
  float shadow = smoothstep(0.05, 0.056, distance(ray, MOON + vec3(0.0, 0.012, -0.026)));
  color = mix(color, mix(color + 0.04, vec3(1.0, 0.97, 0.88), shadow), smoothstep(0.061, 0.058, fromMoon));
  color += cloud * 0.3 * exp(-9.0 * fromMoon);

  float cover = billows(ray.xz / (height + 0.16) * vec2(1.5, 0.9) + time * vec2(0.0011, 0.0004));
  vec3 body = mix(mix(haze, cloud, 0.35), mix(zenith, haze, 0.5), smoothstep(0.25, 1.1, cover));
  gl_FragColor = vec4(mix(color, body, 0.75 * smoothstep(0.05, 0.7, cover) * smoothstep(0.02, 0.2, height)), 1.0);
}`;

/** Stars, a moon and drifting clouds behind everything. Returns what updates them each frame. */
export function createNightSky({ scene, camera }: ViewContext): (lighting: Lighting) => void {
  const settings = { attributes: ['position'], uniforms: ['toRay', 'zenith', 'haze', 'cloud', 'time'] };
  const material = new ShaderMaterial('night', scene, { vertexSource, fragmentSource }, settings);
  const backdrop = new Mesh('night', scene);
  backdrop.setVerticesData('position', [-1, -1, 0, -1, 1, 0, 1, 1, 0, 1, -1, 0]);
  backdrop.setIndices([0, 1, 2, 0, 2, 3]);
  backdrop.alwaysSelectAsActiveMesh = true;
  backdrop.material = material;

  return ({ hour, time }) => {
    const turnOnly = camera.getViewMatrix(true).getRotationMatrix();
    material
      .setMatrix('toRay', Matrix.Invert(turnOnly.multiply(camera.getProjectionMatrix())))
      .setColor3('zenith', hour.zenith)
      .setColor3('haze', hour.haze)
      .setColor3('cloud', hour.cloud)
      .setFloat('time', time);
  };
}
