// What the browser does to a page in mid-play.
import { effect } from '@preact/signals';
import { lastDevice } from './input/device.ts';
import { releaseInput } from './input/index.ts';
import { wakeOutput } from './sound/output.ts';
import { isInSettings, isInspecting, isSteering, screen, session } from './state.ts';
import { pause } from './transport.ts';

export function listenForInterruptions(): void {
  addEventListener('blur', releaseInput);
  addEventListener('gamepaddisconnected', pause);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    pause();
    releaseInput();
    // No frame comes while the tab is hidden to silence them.
    session.value?.speakers?.stop();
  });
  // The browser keeps the Escape that ends a pointer lock to itself.
  document.addEventListener('pointerlockchange', () => {
    if (!document.pointerLockElement && isSteering() && !isInspecting.value) pause();
  });
  effect(() => {
    if (screen.value !== 'play' || isInSettings.value) releaseInput();
  });

  for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, wakeOutput, { capture: true });
  addEventListener('pointerdown', ({ pointerType }) => {
    if (pointerType === 'touch') lastDevice.value = 'touch';
  });
  effect(() => void document.body.classList.toggle('touch', lastDevice.value === 'touch'));
}
