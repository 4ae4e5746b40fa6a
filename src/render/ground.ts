// Between the picture and the plane y = 0. A spot in the picture runs from -1 to 1, right and up.
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';

interface Place {
  readonly x: number;
  readonly z: number;
}

/** A ray that never meets the ground gives the place under its far end. */
export function groundAt(camera: Camera, x: number, y: number): Place {
  const toWorld = matrixOf(camera).invert();
  const [near, far] = [-1, 1].map((depth) => Vector3.TransformCoordinates(new Vector3(x, y, depth), toWorld));
  const share = near.y / (near.y - far.y);
  return Vector3.Lerp(near, far, share >= 0 && share < 1 ? share : 1);
}

export function spotOf(camera: Camera, { x, z }: Place): { x: number; y: number } {
  return Vector3.TransformCoordinates(new Vector3(x, 0, z), matrixOf(camera));
}

function matrixOf(camera: Camera) {
  return camera.getViewMatrix().multiply(camera.getProjectionMatrix());
}
