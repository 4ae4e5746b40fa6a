// The input service: every device, read as named actions for each seat.
import type { Action, Input } from '../../ecs/action.ts';
import type { Seat } from './device.ts';
import { gamepads } from './gamepads.ts';
import { keyboard } from './keyboard.ts';
import { pointer } from './pointer.ts';
import { touch } from './touch.ts';

const DEVICES = [keyboard, gamepads, touch, pointer];

/** The input for one tick. */
export function takeInput(actions: readonly Action[], seats: readonly Seat[]): Input {
  const input = seats.map((seat) =>
    Object.fromEntries(actions.map((action) => [action.name, strongestOf(action, seat)]).filter(([, value]) => value)),
  );
  forgetTaps();
  return input;
}

function forgetTaps(): void {
  for (const device of DEVICES) device.forgetTaps();
}

export function releaseInput(): void {
  for (const device of DEVICES) device.releaseAll();
  forgetTaps();
}

/** The strongest device wins. A pointer's value is signed. */
function strongestOf(action: Action, seat: Seat): number {
  return DEVICES.map((device) => device.read(action, seat)).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
}
