import { isSteering, session } from '../state.ts';
import { keysOf } from './bindings.ts';
import type { Device } from './device.ts';

const held = new Set<string>();
const tapped = new Set<string>();

export const keyboard: Device = {
  read: (action, seat) => (keysOf(action, seat).some((code) => held.has(code) || tapped.has(code)) ? 1 : 0),
  forgetTaps: () => tapped.clear(),
  releaseAll: () => held.clear(),
};

/** Whether a key belongs to the browser, to a field that is being typed in, or to whoever has handled it already. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isInField(event);
}

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.matches(':read-write, select');
}

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (isSpokenFor(event) || worksFocusedControl(event) || !isSteering() || !isBound(event.code)) return;
    event.preventDefault();
    held.add(event.code);
    if (!event.repeat) tapped.add(event.code);
  });
  addEventListener(
    'keyup',
    ({ code }) => {
      // macOS sends no keyup for a key that is let go while Cmd is down.
      if (code.startsWith('Meta')) held.clear();
      held.delete(code);
    },
    { capture: true },
  );
}

function worksFocusedControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches('input') || (target.matches('button, a, summary') && ['Space', 'Enter'].includes(code));
}

function isBound(code: string): boolean {
  const { value: open } = session;
  return !!open?.seats().some((seat) => open.game.rules.actions.some((each) => keysOf(each, seat).includes(code)));
}
