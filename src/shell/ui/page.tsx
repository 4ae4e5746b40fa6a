import { isDraggingFile } from '../files.ts';
import { lastDevice } from '../input/device.ts';
import { isInSettings, loading, screen, session } from '../state.ts';
import { Card } from './card.tsx';
import { Hud } from './hud.tsx';
import { LiveOptions } from './live-options.tsx';
import { Menu } from './menu.tsx';
import { Notices } from './notices.tsx';
import { PauseScreen } from './pause.tsx';
import { ResultsScreen } from './results.tsx';
import { SettingsScreen } from './settings.tsx';
import { Toolbar } from './toolbar.tsx';
import { TouchControls } from './touch-controls.tsx';

/** All of the page's own HTML over the picture. */
export function Page() {
  return (
    <>
      {isInSettings.value ? <SettingsScreen /> : <Screen />}
      <Toolbar />
      <Notices />
      <LoadingBar />
      {isDraggingFile.value && <div class="drop-target">Drop it to play it</div>}
    </>
  );
}

function Screen() {
  const open = session.value;
  if (screen.value === 'menu') return <Menu />;
  if (!open) return null;
  // Reading it draws the screen again when the game's rules or options change.
  void open.revision.value;
  if (screen.value === 'card') return <Card open={open} />;
  if (screen.value === 'pause') return <PauseScreen open={open} />;
  if (screen.value === 'results') return <ResultsScreen open={open} />;
  const isPlayed = !open.game.autopilot && open.origin.kind === 'play';
  return (
    <>
      <h1 class="unseen">{open.game.rules.scene.title ?? open.game.rules.scene.name}</h1>
      {isPlayed && lastDevice.value === 'touch' && <TouchControls actions={open.game.rules.actions} />}
      <Hud open={open}>
        <LiveOptions open={open} />
      </Hud>
    </>
  );
}

function LoadingBar() {
  return loading.value === undefined ? null : <progress class="loading" aria-label="Loading" value={loading.value} />;
}
