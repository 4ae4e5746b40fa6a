import type { FreeCamera } from './free-camera.ts';

/** A press that moves further than this many pixels is a drag. */
const CLICK_SLACK = 5;
const ZOOM_A_WHEEL_PIXEL = 1 / 400;
const PIXELS_A_WHEEL_LINE = 32;

interface GestureHandlers {
  /** In CSS pixels from the canvas's top left. */
  onClick(x: number, y: number): void;
  /** The free camera is about to move. */
  onSteer(): void;
  /** While there is one, it has the pointer, and the game has not. */
  freeCamera(): FreeCamera | undefined;
}

/** Reads clicks, drags, pinches and the wheel on the picture, ahead of the game's own listeners. */
export function watchGestures(canvas: HTMLCanvasElement, handlers: GestureHandlers, signal: AbortSignal): void {
  const pressed = new Map<number, PointerEvent>();
  let travelled = 0;
  const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, listener, { capture: true, passive: false, signal });
  const claim = (event: Event): FreeCamera | undefined => {
    const camera = event.target === canvas ? handlers.freeCamera() : undefined;
    if (camera) {
      event.stopPropagation();
      event.preventDefault();
      handlers.onSteer();
    }
    return camera;
  };

  listen('pointerdown', (event) => {
    if (event.target !== canvas) return;
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, event);
    // The keys go back to the game.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (claim(event)) canvas.setPointerCapture(event.pointerId);
  });

  listen('pointermove', (event) => {
    const last = pressed.get(event.pointerId);
    if (!last) return;
    pressed.set(event.pointerId, event);
    travelled += distanceBetween(event, last);
    const camera = claim(event);
    if (!camera) return;

    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other) camera.zoomBy(Math.log2((distanceBetween(event, other) + 1) / (distanceBetween(last, other) + 1)));
    const height = canvas.clientHeight * pressed.size;
    if (other || event.shiftKey || event.buttons > 1) camera.slide(right / height, down / height);
    else camera.turn(right, down);
  });

  listen('pointerup', (event) => {
    if (!pressed.delete(event.pointerId) || event.button !== 0 || travelled > CLICK_SLACK) return;
    const { left, top } = canvas.getBoundingClientRect();
    handlers.onClick(event.clientX - left, event.clientY - top);
  });
  listen('pointercancel', (event) => pressed.delete(event.pointerId));
  listen('contextmenu', claim);
  listen('wheel', (event) => {
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
    claim(event)?.zoomBy(-pixels * ZOOM_A_WHEEL_PIXEL);
  });
}

function distanceBetween(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
