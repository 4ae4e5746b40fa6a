import type { Action, PadControl } from '../../plugin/index.ts';
import type { Aim } from './aiming.ts';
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

/** Polls for which an axis must rest near its centre before it is believed to be a stick. */
const SETTLING_POLLS = 30;

/** One gamepad, from poll to poll. */
class Pad {
  readonly index: number;
  #state: Gamepad;
  /** For the two axes of the stick: how long each has been centred. */
  readonly #centred: number[];
  #down = new Set<PadButton>();
  readonly tapped = new Set<PadButton>();
  /** What was down when a screen changed. It is the game's again once it has been let go. */
  #spent = new Set<PadButton>();

  constructor(state: Gamepad) {
    this.index = state.index;
    this.#state = state;
    // An unknown layout may have a trigger or a pedal on any axis, resting at its end.
    const isStick = (axis: number) => state.mapping === 'standard' || Math.abs(state.axes[axis]) < STICK_DEAD_ZONE;
    this.#centred = [0, 1].map((axis) => (isStick(axis) ? SETTLING_POLLS : 0));
  }

  /** Returns what has been pressed since the last poll. */
  poll(state: Gamepad): PadButton[] {
    this.#state = state;
    this.#centred.forEach((polls, axis) => {
      if (polls < SETTLING_POLLS) this.#centred[axis] = Math.abs(state.axes[axis]) < STICK_DEAD_ZONE ? polls + 1 : 0;
    });
    const down = PAD_BUTTONS.filter((control) => this.#valueOf(control) > 0.5);
    const pressed = down.filter((control) => !this.#down.has(control));
    this.#down = new Set(down);
    this.#spent = new Set(down.filter((control) => this.#spent.has(control)));
    for (const control of pressed) this.tapped.add(control);
    return pressed;
  }

  read(control: PadButton): number {
    return this.#spent.has(control) ? 0 : this.#valueOf(control) || Number(this.tapped.has(control));
  }

  release(): void {
    this.#spent = new Set(this.#down);
  }

  #valueOf(control: PadButton): number {
    const { buttons, axes, mapping } = this.#state;
    const { button = -1, axis = -1, sign = 0 } = LAYOUT[control];
    const pushed = buttons[button]?.value || Number(buttons[button]?.pressed ?? 0);
    const isStick = mapping === 'standard' || this.#centred[axis] === SETTLING_POLLS;
    return Math.max(beyond(TRIGGER_DEAD_ZONE, pushed), isStick ? beyond(STICK_DEAD_ZONE, sign * (axes[axis] ?? 0)) : 0);
  }
}

export class Gamepads implements Device {
  /** A pad that is unplugged leaves its seat empty for the next that comes. */
  #bySeat: (Pad | undefined)[] = [];

  /** Pads send no events, so this is called in every frame. It tells what has happened since the last. */
  poll(listed: readonly (Gamepad | null)[]): { pressed: PadButton[]; wasUnplugged: boolean } {
    const states = listed.filter((state): state is Gamepad => !!state && state.connected !== false);
    const isGone = (pad: Pad | undefined) => !!pad && !states.some(({ index }) => index === pad.index);
    const wasUnplugged = this.#bySeat.some(isGone);
    this.#bySeat = this.#bySeat.map((pad) => (isGone(pad) ? undefined : pad));
    return { pressed: states.flatMap((state) => this.#padFor(state).poll(state)), wasUnplugged };
  }

  /** Between games, the pads that are left move up to the first seats. */
  regroup(): void {
    this.#bySeat = this.#bySeat.filter(Boolean);
  }

  read({ pad: controls }: Pick<Action, 'pad'>, { seat, seats }: Seat): number {
    const pads = seats > 1 ? [this.#bySeat[seat]] : this.#bySeat;
    return Math.max(0, ...pads.flatMap((pad) => controls.map((control) => pad?.read(control) ?? 0)));
  }

  /** The right stick, while it is tilted. */
  aimOf(seat: Seat): Aim | undefined {
    const toward = (control: PadControl) => this.read({ pad: [control] }, seat);
    const [x, y] = [toward('look-right') - toward('look-left'), toward('look-down') - toward('look-up')];
    return x || y ? { by: 'stick', x, y } : undefined;
  }

  forgetTaps(): void {
    for (const pad of this.#bySeat) pad?.tapped.clear();
  }

  releaseAll(): void {
    for (const pad of this.#bySeat) pad?.release();
  }

  #padFor(state: Gamepad): Pad {
    const known = this.#bySeat.find((pad) => pad?.index === state.index);
    if (known) return known;
    const pad = new Pad(state);
    this.#bySeat[[...this.#bySeat, undefined].indexOf(undefined)] = pad;
    return pad;
  }
}
