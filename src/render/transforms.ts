// A pose in Babylon's terms.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Pose } from '../plugin/index.ts';

const PLAIN_SIZE = { x: 1, y: 1, z: 1 };

// Reused, since these run for every entity in every frame.
const scaling = new Vector3();
const rotation = new Quaternion();
const roll = new Quaternion();
const position = new Vector3();
const matrix = new Matrix();

/** What takes an entity's own coordinates to the world's. It is good until the next call. */
export function matrixOf(pose: Pose, scale: number): Matrix {
  return Matrix.ComposeToRef(scalingOf(pose, scale), rotationOf(pose), position.set(pose.x, pose.y, pose.z), matrix);
}

/** By `rotation` rather than a quaternion, so that a view can turn the node further. */
export function placeNode(node: TransformNode, pose: Pose, scale: number): void {
  node.position.set(pose.x, pose.y, pose.z);
  node.scaling.copyFrom(scalingOf(pose, scale));
  if (pose.tilt) rotationOf(pose).toEulerAnglesToRef(node.rotation);
  else node.rotation.set(0, pose.angle, 0);
}

function scalingOf({ size = PLAIN_SIZE }: Pose, scale: number): Vector3 {
  return scaling.set(size.x * scale, size.y * scale, size.z * scale);
}

/** Babylon's names are for a thing that faces along z: its roll is our pitch, and its pitch our roll. */
function rotationOf({ angle, tilt }: Pose): Quaternion {
  Quaternion.RotationYawPitchRollToRef(angle, 0, tilt?.pitch ?? 0, rotation);
  if (tilt) rotation.multiplyInPlace(Quaternion.RotationYawPitchRollToRef(0, tilt.roll, 0, roll));
  return rotation;
}
