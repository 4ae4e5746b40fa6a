import { signal } from '@preact/signals';
import { messageOf } from '../ecs/index.ts';
import type { Fault } from '../game/index.ts';

const MOST_SHOWN = 4;
const INFO_MILLISECONDS = 6000;

/** How long a notice holds, shortest first. */
const SPANS = ['screen', 'game', 'page'] as const;

/** A message on the page. News that asks for nothing goes by itself. */
export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'bad';
  /** It goes with the screen, unless this says that it holds for the open game or for as long as the page. */
  readonly span?: (typeof SPANS)[number];
  /** Pressing one dismisses the notice. */
  readonly buttons?: readonly { readonly label: string; run(): unknown }[];
  /** Shown in a field, to be copied by hand. */
  readonly link?: string;
  /** A picture, with the spot at fault, in fractions of its size, or the road that was found, in its pixels. */
  readonly picture?: { readonly file: Blob; readonly spot?: Spot; readonly road?: readonly Spot[] };
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #ofFaults = new Map<Fault, Promise<Notice>>();
  readonly #ofWarnings = new Map<string, Notice>();
  readonly #explained = new Map<string, Notice>();

  post(posted: Notice): Notice {
    const notice = [...this.#explained].find(([message]) => posted.text.includes(message))?.[1] ?? posted;
    this.shown.value = [...this.shown.peek().filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
    if (notice.tone === 'info' && !notice.buttons) setTimeout(() => this.dismiss(notice), INFO_MILLISECONDS);
    return notice;
  }

  /** Whoever reports this error, the player is shown the notice in its place. */
  explain(error: unknown, notice: Notice): void {
    this.#explained.set(messageOf(error), notice);
  }

  /** Those that end with a screen, or with a game. */
  endingWith(span: Notice['span'] = 'screen'): Notice[] {
    return this.shown.peek().filter((each) => SPANS.indexOf(each.span ?? 'screen') <= SPANS.indexOf(span));
  }

  // These are handed on as callbacks, so they are bound.
  readonly dismiss = (notice: Notice): void => {
    this.shown.value = this.shown.peek().filter((each) => each !== notice);
  };

  readonly inform = (text: string): Notice => this.post({ text, tone: 'info', span: 'game' });

  readonly showError = (error: unknown): Notice => this.post({ text: messageOf(error), tone: 'bad' });

  /** Keeps a notice for each of these, until it is no longer among them. */
  showWarnings(texts: readonly string[]): void {
    for (const [text, notice] of this.#ofWarnings)
      if (!texts.includes(text) && this.#ofWarnings.delete(text)) this.dismiss(notice);
    for (const text of texts.filter((each) => !this.#ofWarnings.has(each)))
      this.#ofWarnings.set(text, this.post({ text, tone: 'bad', span: 'page' }));
  }

  /** Likewise for faults. */
  showFaults(faults: readonly Fault[], placeOf: (fault: Fault) => Promise<string | undefined>): void {
    for (const [fault, notice] of this.#ofFaults) {
      if (faults.includes(fault)) continue;
      this.#ofFaults.delete(fault);
      void notice.then(this.dismiss);
    }
    for (const fault of faults.filter((each) => !this.#ofFaults.has(each))) {
      this.#ofFaults.set(
        fault,
        placeOf(fault).then((place) => this.post(noticeOf(fault, place))),
      );
    }
  }
}

function noticeOf({ plugin, system, tick, message }: Fault, place: string | undefined): Notice {
  const what = system === 'load' ? `${plugin} was not loaded` : `${plugin}/${system} failed at tick ${tick} and is off`;
  return { text: `${what}${place ? ` (${place})` : ''}: ${message}`, tone: 'bad', span: 'page' };
}
