// Fingers on the on-screen controls, and a mouse or a finger that moves over the picture.

import { signal } from '@preact/signals';
import type { Action } from '../../plugin/index.ts';
import { beyond, type Device, type Seat } from './device.ts';

const DEAD_ZONE = 0.15;
/** Under a pointer lock, browsers now and then report a jump. A hand speeds up by less than this from event to event. */
const MOST_SPEEDUP_PIXELS = 250;

/** A finger on a button, or on the stick, whose tilt runs from -1 to 1 each way. */
export type Finger = { readonly action: string } | { readonly x: number; readonly y: number };

export class TouchPanel implements Device {
  /** By pointer id, so that lifting or cancelling one finger leaves the others be. */
  readonly fingers = signal<ReadonlyMap<number, Finger>>(new Map());
  readonly #tapped = new Set<string>();

  place(id: number, finger: Finger): void {
    this.fingers.value = new Map(this.fingers.value).set(id, finger);
    if ('action' in finger) this.#tapped.add(finger.action);
  }

  lift(id: number): void {
    this.fingers.value = new Map([...this.fingers.value].filter(([each]) => each !== id));
  }

  read({ name, touch: control }: Action, { seat }: Seat): number {
    if (seat > 0 || control === 'none') return 0;
    const values = [...this.fingers.value.values()].map((finger) => {
      if ('action' in finger) return Number(finger.action === name);
      const tilts = { left: -finger.x, right: finger.x, up: -finger.y, down: finger.y, button: 0 };
      return beyond(DEAD_ZONE, tilts[control]);
    });
    return Math.max(Number(this.#tapped.has(name)), ...values);
  }

  forgetTaps(): void {
    this.#tapped.clear();
  }

  releaseAll(): void {
    if (this.fingers.value.size > 0) this.fingers.value = new Map();
  }
}

export class Pointer implements Device {
  #moved = { x: 0, y: 0 };
  #speed = 0;
  #drag: { id: number; x: number; y: number } | undefined;

  /** Takes the movement of a locked mouse. */
  look(x: number, y: number): void {
    const speed = Math.hypot(x, y);
    const limit = this.#speed + MOST_SPEEDUP_PIXELS;
    this.#speed = Math.min(speed, limit);
    if (speed <= limit) this.#move(x, y);
  }

  #move(x: number, y: number): void {
    this.#moved = { x: this.#moved.x + x, y: this.#moved.y + y };
  }

  beginDrag(id: number, x: number, y: number): void {
    this.#drag = { id, x, y };
  }

  dragTo(id: number, x: number, y: number): void {
    if (this.#drag?.id !== id) return;
    this.#move(x - this.#drag.x, y - this.#drag.y);
    this.#drag = { id, x, y };
  }

  endDrag(id: number): void {
    if (this.#drag?.id === id) this.#drag = undefined;
  }

  read({ pointer: axis }: Action, { seat }: Seat): number {
    return axis && seat === 0 ? this.#moved[axis] : 0;
  }

  forgetTaps(): void {
    this.#moved = { x: 0, y: 0 };
  }

  releaseAll(): void {
    this.#drag = undefined;
  }
}
