import { canvas } from '../elements.ts';
import { isInspecting, isSteering, session } from '../state.ts';
import type { Device } from './device.ts';

const moved = { x: 0, y: 0 };
let drag: { id: number; x: number; y: number } | undefined;

export const pointer: Device = {
  read: ({ pointer: axis }, { seat }) => (axis && seat === 0 ? moved[axis] : 0),
  forgetTaps() {
    moved.x = 0;
    moved.y = 0;
  },
  releaseAll() {
    drag = undefined;
    if (document.pointerLockElement) document.exitPointerLock();
  },
};

/** A scene that looks along one axis is first person, and takes the mouse. One with both is dragged. */
export function lockPointer(): void {
  const axes = session.value?.game.rules.actions.map((action) => action.pointer) ?? [];
  if (!axes.includes('x') || axes.includes('y') || isInspecting.value || session.value?.game.autopilot) return;
  // If the browser refuses, dragging and the keys still turn.
  canvas.requestPointerLock?.()?.catch(() => {});
}

export function listenToPointer(): void {
  canvas.addEventListener('pointerdown', ({ pointerId, pointerType, clientX, clientY }) => {
    if (!isSteering() || isInspecting.value) return;
    drag = { id: pointerId, x: clientX, y: clientY };
    if (pointerType === 'mouse') lockPointer();
  });
  addEventListener('pointermove', ({ pointerId, clientX, clientY, movementX, movementY }) => {
    if (document.pointerLockElement) {
      moved.x += movementX;
      moved.y += movementY;
    } else if (drag?.id === pointerId) {
      moved.x += clientX - drag.x;
      moved.y += clientY - drag.y;
      drag = { id: pointerId, x: clientX, y: clientY };
    }
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (drag?.id === pointerId) drag = undefined;
    });
  }
}
