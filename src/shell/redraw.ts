// When a game that stands still is drawn again. Seldom, so that a paused page leaves the battery alone.
import { canvas } from './elements.ts';
import type { Session } from './play/session.ts';
import { quality } from './quality.ts';

/** While a texture or shader is on its way, or after input that a view may have answered. */
const SOON_MILLISECONDS = 300;
/** Otherwise, for whatever a view changes unasked. */
const SELDOM_MILLISECONDS = 2000;
const INPUT_EVENTS = ['click', 'keydown', 'input', 'wheel', 'drop', 'pointerup'];

let drawn = { at: 0, setting: '' };
/** The soonest that a frame has been asked for, in milliseconds after the last. */
let asked = Infinity;

/** Asks for the next frame to be drawn. */
export function redraw(): void {
  asked = 0;
}

export function redrawAfterInput(): void {
  const soon = () => {
    asked = Math.min(asked, SOON_MILLISECONDS);
  };
  for (const type of INPUT_EVENTS) addEventListener(type, soon, { capture: true, passive: true });
  addEventListener('pointermove', ({ buttons }) => buttons > 0 && soon(), { capture: true });
}

export function isRedrawDue(open: Session): boolean {
  const wait = Math.min(asked, open.presentation.isSettled ? SELDOM_MILLISECONDS : SOON_MILLISECONDS);
  return open.isStale || performance.now() - drawn.at >= wait || drawn.setting !== settingOf(open);
}

/** Call just before a frame is drawn, so that the frame can ask for the next. */
export function noteDrawing(open: Session): void {
  drawn = { at: performance.now(), setting: settingOf(open) };
  asked = Infinity;
}

/** All but the game's time that the picture is known to depend on. */
function settingOf({ revision, playback, presentation }: Session): string {
  const surface = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio, quality.value];
  return [...surface, revision.value, playback.paused, presentation.stage.painters.loaded].join();
}
