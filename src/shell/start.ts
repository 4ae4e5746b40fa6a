import { effect, untracked } from '@preact/signals';
import { h, render } from 'preact';
import type { Catalogue } from '../ecs/catalogue.ts';
import { messageOf } from '../ecs/errors.ts';
import { rulesFor } from '../game/rules.ts';
import { unknownScenes } from '../game/wiring.ts';
import { findPlugins } from '../registry/browser.ts';
import { keysInAddress } from './address.ts';
import { pageRoot, splash } from './elements.ts';
import { listenForFiles } from './files.ts';
import { startFrameLoop } from './frame-loop.ts';
import { learnKeyCaps } from './input/control-names.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { dockInspector } from './inspector-dock.ts';
import { listenForInterruptions } from './interruptions.ts';
import { followAddress, showMenu } from './navigation.ts';
import { complain, notify } from './notices.ts';
import { askedQuality } from './quality.ts';
import { redrawAfterInput } from './redraw.ts';
import { renderer } from './renderer.ts';
import { loadSettings, QUALITIES } from './saves/settings.ts';
import { listenForShortcuts } from './shortcuts.ts';
import { catalogue, session } from './state.ts';
import { Page } from './ui/page.tsx';

/** Resolves once games can be opened. If the arcade cannot run at all, it says why on the page, and rejects. */
export async function prepare(): Promise<void> {
  try {
    const [found] = await Promise.all([findPlugins(reload), loadSettings()]);
    catalogue.value = found;
    askedQuality.value = QUALITIES.find((each) => each === keysInAddress().quality);
    renderer();
  } catch (error) {
    splash.replaceChildren(
      Object.assign(document.createElement('p'), { role: 'alert', textContent: messageOf(error) }),
    );
    throw error;
  }
  if (import.meta.hot) effect(warnOfUnknownScenes);
  render(h(Page, {}), pageRoot);
  listenForShortcuts();
  listenToKeyboard();
  listenToPointer();
  listenForFiles();
  listenForInterruptions();
  redrawAfterInput();
  addEventListener('popstate', () => followAddress('card'));
  dockInspector();
  startFrameLoop();
  void learnKeyCaps();
}

function reload(reloaded: Catalogue): void {
  catalogue.value = reloaded;
  const open = session.value;
  if (!open) return;
  try {
    open.reload(rulesFor(reloaded, open.game.rules.scene.name, open.origin.with));
  } catch (error) {
    if (open.origin.kind !== 'demo') complain(error);
    void showMenu();
  }
}

function warnOfUnknownScenes(): void {
  for (const text of unknownScenes(catalogue.value)) untracked(() => notify(text));
}
