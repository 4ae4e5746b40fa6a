import { clamp, DEGREE, type ReadonlyWorld, type SeatInput, sin, TURN } from 'babylon-arcade';
import { POLE_PITCH, POLE_YAW } from './blueprints.ts';
import { Orbit } from './components.ts';
import { down, gust, left, right, up } from './controls.ts';

/** The camera sways this far to each side of where it starts, once in so many ticks. */
const YAW_SWAY = { angle: 32 * DEGREE, ticks: 1300 };
const PITCH_SWAY = { angle: 7 * DEGREE, ticks: 900 };
/** How far off its path the camera is when the pilot pushes the stick all the way. */
const FULL_PUSH = 20 * DEGREE;
/** It blows for the last `ticks` of each `every`. */
const GUSTS = { every: 720, ticks: 120 };

/** Strolls to and fro in front of the flag, and calls up a gust now and then. */
export function pilot(world: ReadonlyWorld): SeatInput {
  const camera = world.find(Orbit);
  if (camera === undefined) return {};
  const { yaw, pitch } = world.get(camera, Orbit);
  const sway = ({ angle, ticks }: typeof YAW_SWAY): number => angle * sin((TURN * world.tick) / ticks);
  const sideways = (POLE_YAW + sway(YAW_SWAY) - yaw) / FULL_PUSH;
  const upward = (POLE_PITCH + sway(PITCH_SWAY) - pitch) / FULL_PUSH;
  return {
    [left.name]: clamp(-sideways, 0, 1),
    [right.name]: clamp(sideways, 0, 1),
    [down.name]: clamp(-upward, 0, 1),
    [up.name]: clamp(upward, 0, 1),
    [gust.name]: Number(world.tick % GUSTS.every >= GUSTS.every - GUSTS.ticks),
  };
}
