// What the page shows of a running game, copied out once a frame.
import { type Signal, signal } from '@preact/signals';
import type { HudItem, Results } from '../ecs/hud.ts';
import { hudOf } from '../game/hud.ts';
import type { Session } from './play/session.ts';
import { isInspecting, screen } from './state.ts';

/** The last explosion is seen before the results cover it, and a hammered key has been let go. */
const RESULTS_DELAY_MILLISECONDS = 1200;

export const hud = signal<readonly HudItem[]>([]);
export const results = signal<Results>({ title: '' });
export const isPaused = signal(false);

let finishedAt: number | undefined;

export function updateReadouts(open: Session): void {
  const { game, records, playback, origin } = open;
  isPaused.value = playback.paused;
  if (origin.kind === 'demo') return;
  setIfChanged(hud, hudOf(game, records));

  const { finished, won } = game.status();
  finishedAt = finished ? (finishedAt ?? performance.now()) : undefined;
  const isOver = performance.now() - (finishedAt ?? Infinity) > RESULTS_DELAY_MILLISECONDS && !isInspecting.value;
  if (isOver) {
    const { owner, scene } = game.rules;
    const own = game.attempt(owner, 'results', () => scene.results?.(game.world));
    setIfChanged(results, own ?? { title: won ? 'You win' : 'Game over' });
  }
  if (isOver && screen.value === 'play') screen.value = 'results';
  if (!isOver && screen.value === 'results') screen.value = 'play';
}

function setIfChanged<T>(target: Signal<T>, value: T): void {
  if (JSON.stringify(value) !== JSON.stringify(target.value)) target.value = value;
}
