import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { ViewContext } from 'babylon-arcade';
import { skyMesh } from 'babylon-arcade/view';

const fragmentSource = /* glsl */ `
uniform sampler2D noise;
uniform vec3 toSun;
uniform float drift;
varying vec3 ray;

const vec3 ZENITH = vec3(0.09, 0.33, 0.78);
const vec3 AZURE = vec3(0.33, 0.63, 0.94);
const vec3 HAZE = vec3(0.84, 0.92, 0.97);
const vec3 SUNLIGHT = vec3(1.0, 0.95, 0.82);
const vec3 CLOUD_SHADE = vec3(0.69, 0.77, 0.9);
const vec3 FAR_LAND = vec3(0.6, 0.73, 0.88);
const vec3 NEAR_LAND = vec3(0.3, 0.52, 0.6);
const vec3 SHALLOWS = vec3(0.13, 0.6, 0.74);
const vec3 DEEPS = vec3(0.04, 0.33, 0.58);

vec3 air(vec3 ray) {
  float up = max(ray.y, 0.0);
  vec3 blue = mix(mix(HAZE, AZURE, 1.0 - exp(-9.0 * up)), ZENITH, smoothstep(0.08, 0.7, up));
  float sunward = max(dot(ray, toSun), 0.0);
  return mix(blue, SUNLIGHT, min(0.55 * pow(sunward, 40.0) + 1.6 * pow(sunward, 900.0), 1.0));
}

/** The noise is a ceiling of cloud, and is lit where it thins out toward the sun. */
vec3 withClouds(vec3 color, vec3 ray, vec2 at, float thickness) {
  float toward = texture2D(noise, at + 0.012 * toSun.xz - 0.008 * ray.xz).r;
  vec3 cloud = mix(CLOUD_SHADE, vec3(1.0, 0.99, 0.96), clamp(0.75 + 4.5 * (thickness - toward), 0.0, 1.0));
  float cover = smoothstep(0.59, 0.69, thickness) * smoothstep(0.0, 0.13, ray.y);
  return mix(color, cloud, 0.95 * cover);
}

/** Waves that fit a whole number of times around the horizon make a ridge. Where it is below 0, there is open sea. */
vec3 withRidge(vec3 color, vec3 ray, vec3 land, float bearing, float ground) {
  vec4 waves = sin(bearing * vec4(3.0, 8.0, 19.0, 47.0) + vec4(0.0, 1.0, 2.0, 4.0));
  float crest = ground + dot(vec4(waves.xy, -abs(waves.zw)), vec4(0.016, 0.013, 0.009, 0.0025));
  float cover = clamp((crest - ray.y) / fwidth(ray.y), 0.0, 1.0);
  return mix(color, mix(land, HAZE, 0.5 * exp(-55.0 * ray.y)), cover);
}

vec3 sea(vec3 ray, vec2 at, float depth) {
  float ripples = texture2D(noise, at * mat2(9.0, 2.0, -3.0, 19.0) + 0.5 * depth + 2.0 * drift).r;
  vec3 water = mix(DEEPS, SHALLOWS, 0.55 * depth + 0.3 * ripples);
  float glitter = pow(max(dot(ray * vec3(1.0, -1.0, 1.0), toSun), 0.0), 24.0);
  water += SUNLIGHT * smoothstep(0.72 - 0.25 * glitter, 0.95, ripples) * (0.3 + glitter);
  return mix(water, HAZE, 0.8 * exp(16.0 * ray.y));
}

vec3 scenery(vec3 ray) {
  bool isSky = ray.y > 0.0;
  vec2 at = isSky ? 0.27 * ray.xz / (ray.y + 0.3) + vec2(0.37 - drift, 0.61) : 0.07 * ray.xz / (0.015 - ray.y);
  float thickness = texture2D(noise, at).r;

  vec3 color;
  if (isSky) {
    color = withClouds(air(ray), ray, at, thickness);
    float bearing = atan(ray.x, ray.z);
    color = withRidge(color, ray, FAR_LAND, bearing + 2.0, 0.04);
    color = withRidge(color, ray, NEAR_LAND, bearing + 0.4, 0.014);
  } else {
    color = sea(ray, at, thickness);
  }
  return color;
}

void main() {
  gl_FragColor = vec4(scenery(normalize(ray)), 1.0);
}`;

const NOISE = new URL('../../../../assets/flag/noise.png', import.meta.url);
/** The share of the noise's width that the clouds move for each unit of the wave's phase. */
const CLOUD_SPEED = 0.00004;

export interface Backdrop {
  readonly mesh: Mesh;
  /** The clouds keep pace with the wave, so they hurry in a gust and go back in a rewind. */
  drift(phase: number): void;
}

/** Sky, clouds, a far coast and the sea. */
export function addBackdrop({ scene, sun }: ViewContext): Backdrop {
  const { mesh, material } = skyMesh(scene, fragmentSource);
  const noise = new Texture(NOISE.href, scene);
  material.setTexture('noise', noise).setVector3('toSun', sun.direction.negate().normalize());
  return { mesh, drift: (phase) => material.setFloat('drift', (phase * CLOUD_SPEED) % 1) };
}
