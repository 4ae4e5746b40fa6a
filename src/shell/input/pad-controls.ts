import type { PadControl } from '../../ecs/action.ts';

/** A worn stick rests up to here from its centre, and a worn trigger up to the second. */
const STICK_DEAD_ZONE = 0.2;
const TRIGGER_DEAD_ZONE = 0.12;

export type PadButton = PadControl | 'start';

/** Places in the standard gamepad layout. */
const LAYOUT: Record<PadButton, { button?: number; axis?: number; sign?: number }> = {
  left: { button: 14, axis: 0, sign: -1 },
  right: { button: 15, axis: 0, sign: 1 },
  up: { button: 12, axis: 1, sign: -1 },
  down: { button: 13, axis: 1, sign: 1 },
  'look-left': { axis: 2, sign: -1 },
  'look-right': { axis: 2, sign: 1 },
  'look-up': { axis: 3, sign: -1 },
  'look-down': { axis: 3, sign: 1 },
  a: { button: 0 },
  b: { button: 1 },
  x: { button: 2 },
  y: { button: 3 },
  'left-bumper': { button: 4 },
  'right-bumper': { button: 5 },
  'left-trigger': { button: 6 },
  'right-trigger': { button: 7 },
  start: { button: 9 },
};

export const PAD_BUTTONS = Object.keys(LAYOUT) as PadButton[];

/** From 0 at the dead zone's edge to 1, in steps coarse enough that a trembling thumb does not fill the journal. */
export function beyond(deadZone: number, value: number): number {
  return Math.round(Math.min(1, Math.max(0, (value - deadZone) / (1 - deadZone))) * 64) / 64;
}

export function padValue({ buttons, axes }: Gamepad, control: PadButton): number {
  const { button = -1, axis = -1, sign = 0 } = LAYOUT[control];
  const pushed = buttons[button]?.value || Number(buttons[button]?.pressed ?? 0);
  return Math.max(beyond(TRIGGER_DEAD_ZONE, pushed), beyond(STICK_DEAD_ZONE, sign * (axes[axis] ?? 0)));
}
