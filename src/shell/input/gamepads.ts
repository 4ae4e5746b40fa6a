import type { Action, PadControl } from '../../plugin/index.ts';
import { beyond, type Device, type Seat } from './device.ts';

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

const PAD_BUTTONS = Object.keys(LAYOUT) as PadButton[];

function padValue({ buttons, axes }: Gamepad, control: PadButton): number {
  const { button = -1, axis = -1, sign = 0 } = LAYOUT[control];
  const pushed = buttons[button]?.value || Number(buttons[button]?.pressed ?? 0);
  return Math.max(beyond(TRIGGER_DEAD_ZONE, pushed), beyond(STICK_DEAD_ZONE, sign * (axes[axis] ?? 0)));
}

const idOf = (order: number, control: PadButton) => `${order}/${control}`;

export class Gamepads implements Device {
  /** As of the last poll. */
  #pads: readonly Gamepad[] = [];
  #down = new Set<string>();
  readonly #tapped = new Set<string>();
  /** What was down when a screen changed. It is the game's again once it has been let go. */
  #spent = new Set<string>();

  /** Pads send no events, so this is called in every frame. It tells what has happened since the last. */
  poll(listed: readonly (Gamepad | null)[]): { pressed: PadButton[]; wasUnplugged: boolean } {
    const padCount = this.#pads.length;
    // The browser's list has gaps where a pad was unplugged.
    this.#pads = listed.filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
    const wasDown = this.#down;
    const pressed: PadButton[] = [];
    this.#down = new Set();
    for (const [order, pad] of this.#pads.entries()) {
      for (const control of PAD_BUTTONS.filter((each) => padValue(pad, each) > 0.5)) {
        const id = idOf(order, control);
        this.#down.add(id);
        if (wasDown.has(id)) continue;
        this.#tapped.add(id);
        pressed.push(control);
      }
    }
    for (const id of this.#spent) if (!this.#down.has(id)) this.#spent.delete(id);
    return { pressed, wasUnplugged: this.#pads.length < padCount };
  }

  read({ pad: controls }: Action, { seat, seats }: Seat): number {
    const values = this.#pads.flatMap((pad, order) => {
      if (seats > 1 && order !== seat) return [];
      return controls
        .filter((control) => !this.#spent.has(idOf(order, control)))
        .map((control) => padValue(pad, control) || Number(this.#tapped.has(idOf(order, control))));
    });
    return Math.max(0, ...values);
  }

  forgetTaps(): void {
    this.#tapped.clear();
  }

  releaseAll(): void {
    this.#spent = new Set(this.#down);
  }
}
