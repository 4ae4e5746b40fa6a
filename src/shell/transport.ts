// Pausing, resuming and restarting the open game.
import { lockPointer } from './input/pointer.ts';
import { notify } from './notices.ts';
import type { Session } from './play/session.ts';
import { changeSettings, settings } from './saves/settings.ts';
import { isInSettings, isInspecting, screen, session } from './state.ts';

/** Shows the pause screen, unless the inspector is open, whose own controls take its place. */
export function pause(): void {
  if (screen.value !== 'play' || !session.value) return;
  session.value.playback.paused = true;
  if (!isInspecting.value) screen.value = 'pause';
}

export function resume(): void {
  if (!session.value) return;
  session.value.playback.paused = false;
  if (screen.value !== 'card' && screen.value !== 'pause') return;
  screen.value = 'play';
  if (matchMedia('(pointer: fine)').matches && navigator.userActivation?.isActive) lockPointer();
}

export function togglePause(): void {
  if (screen.value === 'play' && !session.value?.playback.paused) pause();
  else if (screen.value === 'play' || screen.value === 'pause') resume();
}

/** The same seed and level again. A replay plays again from its start. */
export function restart(): void {
  if (!session.value || screen.value === 'menu') return;
  rewind(session.value);
  isInSettings.value = false;
  if (screen.value === 'results') screen.value = 'pause';
  if (screen.value !== 'play') resume();
}

/** Back to the first tick, behind the controls and the options. */
export function showCard(): void {
  if (!session.value) return;
  rewind(session.value);
  session.value.playback.paused = true;
  screen.value = 'card';
}

function rewind({ game, playback, records, origin }: Session): void {
  playback.again = origin.kind === 'replay';
  if (playback.again) game.seek(0);
  else game.restart(game.world.seed);
  records.restart();
}

export function toggleSettings(): void {
  pause();
  isInSettings.value = !isInSettings.value;
}

export function toggleMute(): void {
  const muted = !settings.value.muted;
  changeSettings(() => ({ muted }));
}

export function toggleFullscreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => notify('This browser does not allow full screen here.'));
}
