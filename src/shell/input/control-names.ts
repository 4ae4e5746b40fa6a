import { signal } from '@preact/signals';
import type { Action, PadControl } from '../../ecs/action.ts';
import { keysOf } from './bindings.ts';
import { lastDevice, type Seat } from './device.ts';

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  Period: '.',
  Comma: ',',
  Slash: '/',
  Minus: '-',
  Equal: '=',
};

const PAD_NAMES: Record<PadControl, string> = {
  left: 'L ←',
  right: 'L →',
  up: 'L ↑',
  down: 'L ↓',
  'look-left': 'R ←',
  'look-right': 'R →',
  'look-up': 'R ↑',
  'look-down': 'R ↓',
  a: 'A',
  b: 'B',
  x: 'X',
  y: 'Y',
  'left-bumper': 'LB',
  'right-bumper': 'RB',
  'left-trigger': 'LT',
  'right-trigger': 'RT',
};

const TOUCH_NAMES: Record<Action['touch'], string[]> = {
  left: ['Stick ←'],
  right: ['Stick →'],
  up: ['Stick ↑'],
  down: ['Stick ↓'],
  button: ['Button'],
  none: [],
};

/** What is printed on each physical key, where the browser tells. */
const keyCaps = signal<ReadonlyMap<string, string>>(new Map());

export async function learnKeyCaps(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyCaps.value = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? keyCaps.value;
}

export function keyName(code: string): string {
  return keyCaps.value.get(code)?.toUpperCase() ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** What works an action on the device that the player last used. */
export function controlNames(action: Action, seat: Seat): string[] {
  if (lastDevice.value === 'pad') return action.pad.map((control) => PAD_NAMES[control]);
  if (action.pointer) return [lastDevice.value === 'touch' ? 'Drag' : 'Mouse'];
  return lastDevice.value === 'touch' && seat.seat === 0
    ? TOUCH_NAMES[action.touch]
    : keysOf(action, seat).map(keyName);
}
