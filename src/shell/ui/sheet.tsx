import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../render/index.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';

interface SheetProps {
  readonly title: string;
  readonly kind?: string;
  readonly children: ComponentChildren;
}

/** Puts the focus on the screen's `.primary` button when it opens, so that Enter or a pad's A goes on. */
export function useFirstFocus(selector = '.primary', isReady = true) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => element.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
    [isReady],
  );
  return element;
}

/** A screen over the game. It is not modal, so that the notices, the toolbar and the inspector stay in reach. */
export function Sheet({ title, kind = '', children }: SheetProps) {
  const { takesPresses } = useApp();
  return (
    <div class="screen backdrop" ref={useFirstFocus('.primary', takesPresses)}>
      <section class={`sheet panel ${kind}`} role="dialog" aria-label={title}>
        <h1>{title}</h1>
        {children}
      </section>
    </div>
  );
}

/** The buttons that the scene's views have added. */
export function Commands({ open }: { open: Session }) {
  void open.revision.value;
  const { commands } = open.presentation;
  if (commands.length === 0) return null;
  return (
    <div class="commands">
      {commands.map(({ label, run }) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** A site of one game has no menu. */
export function MenuButton() {
  const { platform, navigation, takesPresses } = useApp();
  if (platform.site.onlyScene) return null;
  return (
    <Button disabled={!takesPresses} onClick={navigation.showMenu}>
      Menu
    </Button>
  );
}
