import { signal } from '@preact/signals';
import type { Action, Input } from '../../plugin/index.ts';
import type { Settings } from '../saves/settings.ts';
import type { Device, Seat } from './device.ts';
import { Gamepads } from './gamepads.ts';
import { Keyboard } from './keyboard.ts';
import { Pointer, TouchPanel } from './pointers.ts';

/** Every device, read as named actions for each seat. */
export class Devices {
  readonly keyboard: Keyboard;
  readonly gamepads = new Gamepads();
  readonly touch = new TouchPanel();
  readonly pointer = new Pointer();
  /** What the player last used, which decides whose controls are shown. */
  readonly lastUsed = signal<'keyboard' | 'pad' | 'touch'>('keyboard');
  /** What is printed on each physical key, where the browser tells. */
  readonly keyCaps = signal<ReadonlyMap<string, string>>(new Map());
  readonly #all: readonly Device[];

  constructor(settings: Settings) {
    this.keyboard = new Keyboard(settings);
    this.#all = [this.keyboard, this.gamepads, this.touch, this.pointer];
  }

  /** The input for one tick. */
  take(actions: readonly Action[], seats: readonly Seat[]): Input {
    const input = seats.map((seat) =>
      Object.fromEntries(
        actions.map((action) => [action.name, this.#strongestOf(action, seat)]).filter(([, value]) => value),
      ),
    );
    for (const device of this.#all) device.forgetTaps();
    return input;
  }

  release(): void {
    for (const device of this.#all) {
      device.releaseAll();
      device.forgetTaps();
    }
  }

  /** The strongest device wins. A pointer's value is signed. */
  #strongestOf(action: Action, seat: Seat): number {
    return this.#all.map((device) => device.read(action, seat)).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  }
}
