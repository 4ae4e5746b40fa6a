import { Camera, clamp, cos, DEGREE, type Entity, lerp, Position, sin, type World } from 'babylon-arcade';
import { Orbit } from '../components.ts';
import { down, dragX, dragY, left, right, up } from '../controls.ts';
import { framingOf } from '../framing.ts';

/** Radians a tick by key or stick, and radians a pixel by dragging. */
const TURN_RATE = 1.4 * DEGREE;
const DRAG_RATE = 0.3 * DEGREE;
export const MAX_PITCH = 40 * DEGREE;
/** The share of the way to a new framing that the camera goes in a tick. */
const FRAMING_EASING = 0.08;

export function steerOrbit(world: World): void {
  const sideways = TURN_RATE * (world.input(right) - world.input(left)) - DRAG_RATE * world.input(dragX);
  const upward = TURN_RATE * (world.input(up) - world.input(down)) + DRAG_RATE * world.input(dragY);
  const { yaw, pitch } = world.columns(Orbit);
  for (const camera of world.query(Orbit)) {
    yaw[camera] += sideways;
    pitch[camera] = clamp(pitch[camera] + upward, -MAX_PITCH, MAX_PITCH);
  }
}

export function frameFlag(world: World): void {
  const wanted = framingOf(world);
  const lens = world.columns(Camera);
  const { distance } = world.columns(Orbit);
  for (const camera of world.query(Orbit, Camera, Position)) {
    for (const field of ['targetX', 'targetY', 'targetZ', 'fov'] as const) {
      lens[field][camera] = lerp(lens[field][camera], wanted[field], FRAMING_EASING);
    }
    distance[camera] = lerp(distance[camera], wanted.distance, FRAMING_EASING);
    world.set(camera, Position, placeOnOrbit(world, camera));
  }
}

export function placeOnOrbit(world: World, camera: Entity): { x: number; y: number; z: number } {
  const { yaw, pitch, distance } = world.get(camera, Orbit);
  const { targetX, targetY, targetZ } = world.get(camera, Camera);
  return {
    x: targetX + distance * cos(pitch) * sin(yaw),
    y: targetY + distance * sin(pitch),
    z: targetZ + distance * cos(pitch) * cos(yaw),
  };
}
