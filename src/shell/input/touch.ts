import { signal } from '@preact/signals';
import type { Device } from './device.ts';
import { beyond } from './pad-controls.ts';

const DEAD_ZONE = 0.15;

/** A finger on a button, or on the stick, whose tilt runs from -1 to 1 each way. */
export type Finger = { readonly action: string } | { readonly x: number; readonly y: number };

/** By pointer id, so that lifting or cancelling one finger leaves the others be. */
export const fingers = signal<ReadonlyMap<number, Finger>>(new Map());
const tapped = new Set<string>();

export function placeFinger(id: number, finger: Finger): void {
  fingers.value = new Map(fingers.value).set(id, finger);
  if ('action' in finger) tapped.add(finger.action);
}

export function liftFinger(id: number): void {
  fingers.value = new Map([...fingers.value].filter(([each]) => each !== id));
}

export const touch: Device = {
  read({ name, touch: control }, { seat }) {
    if (seat > 0 || control === 'none') return 0;
    const values = [...fingers.value.values()].map((finger) => {
      if ('action' in finger) return Number(finger.action === name);
      const tilts = { left: -finger.x, right: finger.x, up: -finger.y, down: finger.y, button: 0 };
      return beyond(DEAD_ZONE, tilts[control]);
    });
    return Math.max(Number(tapped.has(name)), ...values);
  },
  forgetTaps: () => tapped.clear(),
  releaseAll() {
    if (fingers.value.size > 0) fingers.value = new Map();
  },
};
