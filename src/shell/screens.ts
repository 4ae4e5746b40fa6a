import { batch, signal } from '@preact/signals';

/** What lies over the picture. In `playing`, that is only the HUD. Behind the menu, a demo plays. */
export type Screen = 'menu' | 'card' | 'playing' | 'paused' | 'results';

type ScreenEvent = 'play' | 'pause' | 'restart' | 'choose' | 'finish' | 'unfinish';

/** Where each event leads from each screen. One that is not listed is not meant for that screen. */
const TRANSITIONS: Record<Screen, Partial<Record<ScreenEvent, Screen>>> = {
  menu: {},
  card: { play: 'playing', restart: 'playing' },
  playing: { pause: 'paused', restart: 'playing', finish: 'results' },
  paused: { play: 'playing', restart: 'playing', choose: 'card' },
  results: { restart: 'playing', choose: 'card', unfinish: 'playing' },
};

/** The page's state machine. */
export class Screens {
  readonly #current = signal<Screen>('playing');
  readonly #showsSettings = signal(false);

  get current(): Screen {
    return this.#current.value;
  }

  /** The settings cover whichever screen they were opened from. */
  get showsSettings(): boolean {
    return this.#showsSettings.value;
  }

  get letsTimeRun(): boolean {
    return this.current === 'menu' || (!this.showsSettings && ['playing', 'results'].includes(this.current));
  }

  /** Whether keys, pads and fingers are the game's, and not a menu's. */
  get isSteering(): boolean {
    return this.current === 'playing' && !this.showsSettings;
  }

  /** Returns whether the event was meant for the screen that shows. */
  send(event: ScreenEvent): boolean {
    const next = this.showsSettings ? undefined : TRANSITIONS[this.current][event];
    if (next) this.#current.value = next;
    return next !== undefined;
  }

  /** Begins anew, for another game or the menu. */
  open(screen: Screen): void {
    batch(() => {
      this.#current.value = screen;
      this.#showsSettings.value = false;
    });
  }

  toggleSettings(): void {
    this.#showsSettings.value = !this.showsSettings;
  }
}
