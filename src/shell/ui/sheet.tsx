import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface SheetProps {
  readonly title: string;
  readonly kind?: string;
  readonly children: ComponentChildren;
}

/** Puts the focus on the screen's `.primary` button when it opens, so that Enter or a pad's A goes on. */
export function useFirstFocus(selector = '.primary') {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }), []);
  return element;
}

/** A screen over the game. It is not modal, so that the notices, the toolbar and the inspector stay in reach. */
export function Sheet({ title, kind = '', children }: SheetProps) {
  return (
    <div class="screen veil" ref={useFirstFocus()}>
      <section class={`sheet panel ${kind}`} role="dialog" aria-label={title}>
        <h1>{title}</h1>
        {children}
      </section>
    </div>
  );
}

interface ButtonProps {
  readonly primary?: boolean;
  readonly children: ComponentChildren;
  onClick(): unknown;
}

export function Button({ primary, children, onClick }: ButtonProps) {
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={() => onClick()}>
      {children}
    </button>
  );
}
