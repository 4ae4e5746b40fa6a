// What the page shows. The game's own state is all in its world.
import { signal } from '@preact/signals';
import type { Catalogue } from '../ecs/catalogue.ts';
import type { Session } from './play/session.ts';

export const catalogue = signal<Catalogue>({ plugins: [], declarations: [], faults: [] });

/** The open game or, behind the menu, the demo. */
export const session = signal<Session | undefined>(undefined);

/** What lies over the picture. In `play`, that is only the HUD. */
export type Screen = 'menu' | 'card' | 'play' | 'pause' | 'results';

export const screen = signal<Screen>('play');

export const isInSettings = signal(false);

export const isInspecting = signal(false);

/** While a game loads: how far it has come, from 0 to 1. */
export const loading = signal<number | undefined>(0);

/** The modal dialog that a view or the inspector has opened, if any. */
export function openModal(): HTMLDialogElement | null {
  return document.querySelector('dialog:modal');
}

/** Whether keys, pads and fingers are the game's, and not a menu's. */
export function isSteering(): boolean {
  return screen.value === 'play' && !isInSettings.value && !openModal();
}
