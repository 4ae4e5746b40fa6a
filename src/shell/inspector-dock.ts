import { effect, untracked } from '@preact/signals';
import type { InspectorHost } from '../inspector/host.ts';
import { download } from './download.ts';
import { dock } from './elements.ts';
import { frameListeners, stats, step } from './frame-loop.ts';
import { releaseInput } from './input/index.ts';
import { complain } from './notices.ts';
import { redraw } from './redraw.ts';
import { isInspecting, screen, session } from './state.ts';

const NO_PLAYBACK = { paused: true, speed: 1, again: false };

const host: InspectorHost = {
  get game() {
    return session.peek()?.game;
  },
  get stage() {
    return session.peek()?.presentation.stage;
  },
  get playback() {
    return session.peek()?.playback ?? NO_PLAYBACK;
  },
  onFrame(listener) {
    frameListeners.add(listener);
    return () => frameListeners.delete(listener);
  },
  redraw,
  download,
  stats,
  step,
  close() {
    isInspecting.value = false;
  },
};

/** The inspector's code is fetched when it is first opened, and nothing of it runs while it is closed. */
export function dockInspector(): void {
  effect(() => {
    dock.hidden = !isInspecting.value;
    if (!isInspecting.value) return undefined;
    untracked(() => {
      if (document.pointerLockElement) releaseInput();
      if (screen.value === 'pause') screen.value = 'play';
    });
    let isWanted = true;
    let unmount: (() => void) | undefined;
    import('../inspector/index.tsx').then(({ mountInspector }) => {
      if (isWanted) unmount = mountInspector(dock, host);
    }, complain);
    return () => {
      isWanted = false;
      unmount?.();
    };
  });
}
