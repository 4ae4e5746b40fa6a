import { clamp, DEGREE } from 'babylon-arcade';

// Speeds are in units a tick, and accelerations in units a tick each tick.
export const TOP_SPEED = 1.2;
const ACCELERATION = 0.0095;
export const BRAKING = 0.015;
/** The greatest turn in a tick. */
const TURN_RATE = 2 * DEGREE;
/** Above this speed the front tyres begin to slip, and the turn widens. That is why braking pays. */
const FULL_GRIP_SPEED = 0.6;
/** The turn in a tick at top speed, and the least at any speed. */
const TURN_RATE_AT_TOP = 0.68 * DEGREE;
const LEAST_TURN_RATE = 0.4 * DEGREE;
const UNDERSTEER = (TURN_RATE - TURN_RATE_AT_TOP) / (TOP_SPEED - FULL_GRIP_SPEED);

/** The share that a full slipstream adds to the top speed. */
const TOW_GAIN = 0.1;

export function topSpeedWith(tow: number): number {
  return TOP_SPEED * (1 + TOW_GAIN * tow);
}

/** The engine pulls hardest from rest, and fades to nothing at top speed. */
export function pullAt(speed: number, tow = 0): number {
  const share = speed / topSpeedWith(tow);
  return ACCELERATION * (1 - share * share);
}

/** The most that a car turns in a tick at this speed, in radians. */
export function turnRateAt(speed: number): number {
  return clamp(TURN_RATE - UNDERSTEER * (speed - FULL_GRIP_SPEED), LEAST_TURN_RATE, TURN_RATE);
}

/** The greatest speed at which a car can follow a bend of this curvature. */
export function cornerSpeed(curvature: number): number {
  const bend = Math.abs(curvature);
  return Math.min(TURN_RATE / bend, (TURN_RATE + UNDERSTEER * FULL_GRIP_SPEED) / (bend + UNDERSTEER));
}
