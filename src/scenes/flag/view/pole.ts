import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { CreateCylinderVertexData } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateSphereVertexData } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { ViewContext } from 'babylon-arcade';
import { shaderMaterial } from 'babylon-arcade/view';

const RADIUS = 0.05;
/** Long enough that its foot is never seen. */
const LENGTH = 60;
/** How far it stands above the top of the hoist. */
const HEAD = 0.13;
const FINIAL_RADIUS = 0.105;
/** Rings that hold the cloth, as shares of the hoist from its top. */
const RINGS = [0.01, 0.5, 0.99];

const STEEL = [0.86, 0.88, 0.92, 1];
const BRASS = [1, 0.74, 0.24, 1];

const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
uniform mat4 world;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;
varying vec3 facing;
varying vec3 fromEye;
varying vec3 metal;

void main() {
  vec4 place = world * vec4(position, 1.0);
  facing = mat3(world) * normal;
  fromEye = place.xyz - cameraPosition;
  metal = color.rgb;
  gl_Position = viewProjection * place;
}`;

// Brushed metal: half of its light is a blurred mirror of the sky and the sea.
const fragmentSource = /* glsl */ `
uniform vec3 toSun;
varying vec3 facing;
varying vec3 fromEye;
varying vec3 metal;

void main() {
  vec3 normal = normalize(facing);
  vec3 mirrored = reflect(normalize(fromEye), normal);
  vec3 surroundings = mix(vec3(0.16, 0.24, 0.34), vec3(0.5, 0.54, 0.6), smoothstep(-0.35, 0.25, mirrored.y));
  float glint = pow(max(dot(mirrored, toSun), 0.0), 9.0);
  gl_FragColor = vec4(metal * (surroundings + 0.62 * max(dot(normal, toSun), 0.0)) + 0.6 * glint, 1.0);
}`;

export interface Pole {
  readonly mesh: Mesh;
  /** Spreads the rings over a hoist of this many units. */
  rig(hoist: number): void;
}

/** A pole whose origin is the top of the hoist. It stands just behind that, so that it hides none of the picture. */
export function addPole({ scene, sun }: ViewContext): Pole {
  const mesh = new Mesh('pole', scene);
  const toSun = sun.direction.negate().normalize();
  mesh.material = shaderMaterial('pole', scene, { vertexSource, fragmentSource }).setVector3('toSun', toSun);

  return {
    mesh,
    rig(hoist) {
      const finial = CreateSphereVertexData({ diameter: 2 * FINIAL_RADIUS, segments: 12 });
      const fittings = [
        placed(tube(1.6 * RADIUS, 0.035), HEAD, BRASS),
        placed(tube(0.6 * RADIUS, 0.1), HEAD + 0.05, BRASS),
        placed(finial, HEAD + 0.05 + FINIAL_RADIUS, BRASS),
        ...RINGS.map((share) => placed(tube(1.3 * RADIUS, 0.05), -share * hoist, BRASS)),
      ];
      placed(tube(RADIUS, LENGTH), HEAD - LENGTH / 2, STEEL)
        .merge(fittings)
        .applyToMesh(mesh);
    },
  };
}

function tube(radius: number, height: number): VertexData {
  return CreateCylinderVertexData({ diameter: 2 * radius, height, tessellation: 20 });
}

function placed(part: VertexData, y: number, color: number[]): VertexData {
  const vertices = (part.positions?.length ?? 0) / 3;
  part.colors = Array.from({ length: vertices }, () => color).flat();
  return part.transform(Matrix.Translation(-RADIUS, y, 0));
}
