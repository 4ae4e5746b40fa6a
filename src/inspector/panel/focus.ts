// Keys steer the game unless the focus is in the panel. So a mouse leaves the focus only where one then types.

/** These close the inspector from anywhere, except that a backquote can be typed. */
const TOGGLES = ['F2', 'Backquote'];

function isTextField(target: unknown): boolean {
  return target instanceof HTMLInputElement && ['text', 'search'].includes(target.type);
}

function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Key releases do reach the game, or a key that was held while the focus moved would stick. */
export function keepKeys(event: KeyboardEvent): void {
  const isTyped = event.key.length === 1 && isTextField(event.target);
  if (isTyped || !TOGGLES.includes(event.code)) event.stopPropagation();
  if (event.key === 'Escape') blur();
}

export function keepFocusOffButtons(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  event.preventDefault();
  blur();
}

/** Waits for the click, by which a label gives the focus to its switch. */
export function releaseFocus(): void {
  setTimeout(() => {
    if (document.activeElement?.matches('.inspector :is([type=range], [type=checkbox], [tabindex="0"].i-scroll)'))
      blur();
  });
}
