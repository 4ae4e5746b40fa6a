import { InputError } from '../ecs/errors.ts';
import { type Report, reportOn } from '../game/report.ts';
import type { RenderStats } from '../render/renderer.ts';
import type { Keys } from './address.ts';
import { splash } from './elements.ts';
import { stats, step } from './frame-loop.ts';
import { followAddress, openByKeys } from './navigation.ts';
import type { Session } from './play/session.ts';
import { prepare } from './start.ts';
import { catalogue, screen, session } from './state.ts';
import { resume } from './transport.ts';

/** `window.arcade`, for the console and for tests. On the menu, the game that it speaks of is the demo. */
export interface Arcade {
  /** Resolves when the first frame is drawn. Rejects if the arcade cannot run in this browser. */
  readonly ready: Promise<void>;
  /** Takes the keys that a URL does. Resolves when the first frame is drawn, or a later choice has won. */
  open(scene: string, keys?: Keys): Promise<void>;
  /** Stops time, without the pause screen. */
  pause(): void;
  resume(): void;
  /** Runs ticks at once, with the keys that are held now. */
  step(ticks?: number): void;
  report(settings?: { entities?: boolean }): Report;
  stats(): RenderStats;
}

export function startArcade(): Arcade {
  const prepared = prepare();
  const ready = prepared.then(() => followAddress()).then(() => splash.remove());
  // The page has said why, so a script that never asks is spared an unhandled rejection.
  ready.catch(() => {});

  return {
    ready,
    async open(scene, keys = {}) {
      await ready;
      await openByKeys(scene, keys);
    },
    pause() {
      current().playback.paused = true;
    },
    resume,
    step(ticks = 1) {
      if (!Number.isInteger(ticks) || ticks < 0) throw new InputError(`Step by a whole number of ticks, not ${ticks}.`);
      current();
      if (screen.value === 'card' || screen.value === 'pause') screen.value = 'play';
      step(ticks);
    },
    report: (settings) => reportOn(current().game, { ...settings, earlierFaults: catalogue.value.faults }),
    stats,
  };
}

function current(): Session {
  if (!session.value) throw new InputError('No game is open. Await arcade.ready or arcade.open() first.');
  return session.value;
}
