import { DEGREE } from 'babylon-arcade';

// Speeds are in units a tick, and accelerations in units a tick each tick.
export const TOP_SPEED = 1.2;
export const ACCELERATION = 0.0095;
export const BRAKING = 0.015;
/** The greatest turn in a tick. */
export const TURN_RATE = 2 * DEGREE;
/** The greatest sideways acceleration that the tyres hold. It widens a fast car's turn, which is why braking pays. */
const CORNERING = 0.021;

/** The most that a car turns in a tick at this speed, in radians. */
export function turnRateAt(speed: number): number {
  return Math.min(TURN_RATE, CORNERING / Math.abs(speed));
}

/** The greatest speed at which a car can follow a bend of this curvature. */
export function cornerSpeed(curvature: number): number {
  const bend = Math.abs(curvature);
  return Math.min(TURN_RATE / bend, Math.sqrt(CORNERING / bend));
}
