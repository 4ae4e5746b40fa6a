import type { RenderStats } from '../render/renderer.ts';
import { takeTurns } from './demo.ts';
import { announceFaults } from './faults.ts';
import { pollGamepads } from './input/gamepads.ts';
import type { Session } from './play/session.ts';
import { chosenQuality, qualityMeter } from './quality.ts';
import { updateReadouts } from './readouts.ts';
import { isRedrawDue, noteDrawing } from './redraw.ts';
import { renderer } from './renderer.ts';
import { pressPadButton } from './shortcuts.ts';
import { wakeOutput } from './sound/output.ts';
import { isInSettings, loading, openModal, screen, session } from './state.ts';
import { pause, resume } from './transport.ts';

/** Called in each drawn frame, once the looks and the camera are placed. */
export const frameListeners = new Set<(milliseconds: number) => void>();

/** Between the browser's last two frames, drawn or not. */
let milliseconds = 0;

export function startFrameLoop(): void {
  let last = performance.now();
  const onFrame = (now: number): void => {
    requestAnimationFrame(onFrame);
    milliseconds = Math.max(0, now - last);
    last = now;
    readGamepads();
    if (session.value) runFrame(session.value);
    announceFaults();
  };
  requestAnimationFrame(onFrame);
}

/** Runs ticks at once, with the keys that are held now. */
export function step(ticks: number): void {
  if (!session.value) return;
  readGamepads();
  session.value.step(ticks);
  updateReadouts(session.value);
}

export function stats(): RenderStats {
  if (session.value?.isStale) draw(session.value);
  return renderer().stats();
}

function readGamepads(): void {
  const { pressed, wasUnplugged } = pollGamepads();
  if (wasUnplugged) pause();
  if (pressed.length > 0) wakeOutput();
  pressed.forEach(pressPadButton);
}

function runFrame(open: Session): void {
  const isDemo = open.origin.kind === 'demo';
  // The inspector may have set the game going under the card.
  if (!open.playback.paused) resume();
  const isWaiting = loading.value !== undefined || isInSettings.value || !!openModal() || renderer().isContextLost;
  const isRunning = !open.playback.paused && !document.hidden && (isDemo || !isWaiting);
  if (isRunning) open.advance(milliseconds / 1000);
  if (isRunning && !isWaiting && chosenQuality.value === 'auto') qualityMeter.addFrame(milliseconds);
  open.speakers?.playLoops(isRunning && screen.value === 'play', milliseconds / 1000);

  if (isRunning || isRedrawDue(open)) draw(open);
  updateReadouts(open);
  if (isDemo) takeTurns(open);
}

function draw(open: Session): void {
  noteDrawing(open);
  open.draw(() => {
    for (const listener of frameListeners) listener(milliseconds);
  });
}
