import { isPaused } from '../readouts.ts';
import { settings } from '../saves/settings.ts';
import { toggleInspector } from '../shortcuts.ts';
import { isInspecting, isSteering, screen } from '../state.ts';
import { toggleFullscreen, toggleMute, togglePause, toggleSettings } from '../transport.ts';
import { IconButton } from './icon.tsx';

/** After a click in mid-play, Space should fire again, and not press what was clicked. */
export function returnKeysToGame(): void {
  const focused = document.activeElement as HTMLElement;
  if (isSteering() && !focused.matches(':read-write')) focused.blur();
}

export function Toolbar() {
  const { muted } = settings.value;
  const isInGame = screen.value === 'play' || screen.value === 'pause';
  return (
    <div class="toolbar" onPointerUp={returnKeysToGame}>
      <IconButton icon="inspector" label="Toggle inspector" pressed={isInspecting.value} onClick={toggleInspector} />
      <IconButton icon={muted ? 'muted' : 'sound'} label="Mute" pressed={muted} onClick={toggleMute} />
      {document.fullscreenEnabled && <IconButton icon="fullscreen" label="Full screen" onClick={toggleFullscreen} />}
      {isInGame ? (
        <IconButton
          icon={isPaused.value ? 'play' : 'pause'}
          label="Pause"
          pressed={isPaused.value}
          onClick={togglePause}
        />
      ) : (
        <IconButton icon="settings" label="Settings" onClick={toggleSettings} />
      )}
    </div>
  );
}
