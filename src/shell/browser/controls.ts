// The browser's keys, pointers and gamepads, passed on to the app's devices and to the page's own shortcuts.

import type { App } from '../app.ts';
import type { PadButton } from '../input/gamepads.ts';
import { type Direction, moveFocus } from './focus.ts';
import { type BrowserPlatform, openModal } from './platform.ts';

/** For each `button` of a pointer event, its bit in `buttons`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
const ARROWS: Record<string, Direction> = { ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' };

/** Whether a key belongs to the browser, to a field that is being typed in, or to whoever has handled it already. */
function isSpokenFor(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isInField(event);
}

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.matches(':read-write, select');
}

function worksFocusedControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches('input') || (target.matches('button, a, summary') && ['Space', 'Enter'].includes(code));
}

function isBound({ session, input }: App, code: string): boolean {
  return !!session
    ?.seats()
    .some((seat) => session.game.rules.actions.some((each) => input.keyboard.keysOf(each, seat).includes(code)));
}

export function listenToKeyboard(app: App, { root }: BrowserPlatform): void {
  const { keyboard, lastUsed, keyCaps } = app.input;
  const shortcuts: Record<string, () => void> = {
    Escape: app.goBack,
    KeyP: app.togglePause,
    KeyR: app.restart,
    KeyM: app.toggleMute,
    Backquote: app.toggleInspector,
    F2: app.toggleInspector,
  };

  addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    const isTyping = isInField(event);
    if (!isTyping) lastUsed.value = 'keyboard';
    app.ending.notePress();
    // A fire key that is still down when a screen opens must not press its first button.
    if (repeat && !app.isSteering && !isTyping && ['Space', 'Enter'].includes(code)) event.preventDefault();
    if (openModal() || (isSpokenFor(event) && !(isTyping && ['F2', 'Escape'].includes(code)))) return;

    if (Object.hasOwn(shortcuts, code)) {
      event.preventDefault();
      if (!repeat) shortcuts[code]();
    } else if (app.isSteering) {
      if (worksFocusedControl(event) || !isBound(app, code)) return;
      event.preventDefault();
      keyboard.press(code, repeat);
    } else if (Object.hasOwn(ARROWS, code)) {
      event.preventDefault();
      if (!repeat || app.screens.current !== 'results') moveFocus(root, ARROWS[code]);
    }
  });
  addEventListener('keyup', ({ code }) => keyboard.release(code), { capture: true });

  const layout = (navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }).keyboard;
  layout?.getLayoutMap().then(
    (caps) => {
      keyCaps.value = caps;
    },
    () => {},
  );
}

export function listenToPointers(app: App, { canvas }: BrowserPlatform): void {
  const { pointer, keyboard, lastUsed } = app.input;
  const hover = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    pointer.hover((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
  };
  // A second button comes as a move, and a finger's touch as the first button.
  const noteButtons = ({ button, buttons, target }: PointerEvent): void => {
    if (button < 0) return;
    const code = `Mouse${button}`;
    if ((buttons & BUTTON_BITS[button]) === 0) keyboard.release(code);
    else if (target === canvas && app.isSteering && isBound(app, code)) keyboard.press(code);
  };
  for (const type of ['pointerdown', 'pointermove'] as const) canvas.addEventListener(type, hover);
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    addEventListener(type, (event) => (event.pointerType !== 'touch' || event.target === canvas) && noteButtons(event));
  }
  canvas.addEventListener('pointercancel', () => keyboard.release('Mouse0'));
  canvas.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' && pointer.leave());
  canvas.addEventListener('contextmenu', (event) => isBound(app, 'Mouse2') && event.preventDefault());

  if (matchMedia('(pointer: coarse)').matches) lastUsed.value = 'touch';
  addEventListener('pointerdown', ({ pointerType }) => {
    if (pointerType === 'touch') lastUsed.value = 'touch';
    app.ending.notePress();
  });
  canvas.addEventListener('pointerdown', ({ pointerId, pointerType, clientX, clientY }) => {
    if (!app.takesPointer) return;
    pointer.beginDrag(pointerId, clientX, clientY);
    if (pointerType === 'mouse') app.lockPointer();
  });
  addEventListener('pointermove', ({ pointerId, clientX, clientY, movementX, movementY }) => {
    if (document.pointerLockElement) pointer.look(movementX, movementY);
    else pointer.dragTo(pointerId, clientX, clientY);
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, ({ pointerId }) => pointer.endDrag(pointerId));
  // The browser keeps the Escape that ends a pointer lock to itself.
  document.addEventListener('pointerlockchange', () => {
    if (!document.pointerLockElement && app.takesPointer) app.pause();
  });
}

/** Call before each frame and each step. */
export function readGamepads(app: App, platform: BrowserPlatform): void {
  // A page that is not secure has no list of pads.
  const { pressed, wasUnplugged } = app.input.gamepads.poll(navigator.getGamepads?.() ?? []);
  if (wasUnplugged) app.pause();
  for (const button of pressed) {
    app.input.lastUsed.value = 'pad';
    platform.audio.wake(app.settings);
    app.ending.notePress();
    if (app.takesPresses) pressPadButton(app, button, openModal() ?? platform.root);
  }
}

function pressPadButton(app: App, button: PadButton, menu: HTMLElement): void {
  const focused = document.activeElement as HTMLElement;
  if (app.isSteering) {
    if (button === 'start') app.togglePause();
  } else if (button === 'b' || (button === 'start' && app.screens.current === 'paused')) {
    if (menu instanceof HTMLDialogElement) menu.close();
    else app.goBack();
  } else if (button === 'a' || button === 'start') {
    if (focused === document.body) moveFocus(menu, 'down');
    else focused.click();
  } else if (Object.values<string>(ARROWS).includes(button)) {
    moveFocus(menu, button as Direction);
  }
}
