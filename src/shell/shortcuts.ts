// The keys and pad buttons that belong to the page, in every scene.
import { lastDevice } from './input/device.ts';
import { type Direction, moveFocus } from './input/focus.ts';
import { isInField, isSpokenFor } from './input/keyboard.ts';
import type { PadButton } from './input/pad-controls.ts';
import { showMenu } from './navigation.ts';
import { dismiss, notices } from './notices.ts';
import { isInSettings, isInspecting, isSteering, openModal, screen } from './state.ts';
import { restart, toggleMute, togglePause } from './transport.ts';

const ARROWS: Record<string, Direction> = { ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' };

const SHORTCUTS: Record<string, () => void> = {
  Escape: goBack,
  KeyP: togglePause,
  KeyR: restart,
  KeyM: toggleMute,
  Backquote: toggleInspector,
  F2: toggleInspector,
};

export function toggleInspector(): void {
  isInspecting.value = !isInspecting.value;
}

/** Call before the game's own listener is added, so that these keys come first. */
export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    const isTyping = isInField(event);
    if (!isTyping) lastDevice.value = 'keyboard';
    // A fire key that is still down when a screen opens must not press its first button.
    if (repeat && !isSteering() && !isTyping && ['Space', 'Enter'].includes(code)) event.preventDefault();
    if (openModal() || (isSpokenFor(event) && !(isTyping && ['F2', 'Escape'].includes(code)))) return;

    if (Object.hasOwn(SHORTCUTS, code)) {
      event.preventDefault();
      if (!repeat) SHORTCUTS[code]();
    } else if (Object.hasOwn(ARROWS, code) && !isSteering()) {
      event.preventDefault();
      if (!repeat || screen.value !== 'results') moveFocus(ARROWS[code]);
    }
  });
}

export function pressPadButton(button: PadButton): void {
  const focused = document.activeElement as HTMLElement;
  if (isSteering()) {
    if (button === 'start') togglePause();
  } else if (button === 'start' && screen.value === 'pause') {
    goBack();
  } else if (button === 'a' || button === 'start') {
    if (focused === document.body) moveFocus('down');
    else focused.click();
  } else if (button === 'b') {
    goBack();
  } else if (Object.values<string>(ARROWS).includes(button)) {
    moveFocus(button as Direction);
  }
}

function goBack(): void {
  const modal = openModal();
  if (modal) modal.close();
  else if (isInSettings.value) isInSettings.value = false;
  else if (screen.value === 'card' || screen.value === 'results') void showMenu();
  else if (screen.value === 'menu') notices.value.forEach(dismiss);
  else togglePause();
}
