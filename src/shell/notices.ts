import { signal } from '@preact/signals';
import { messageOf } from '../ecs/index.ts';
import type { Fault } from '../game/index.ts';

const MOST_SHOWN = 4;
const INFO_MILLISECONDS = 6000;

/** A message over the page. Bad news stays until it is dismissed. */
export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'bad';
  /** Whether it still holds once another game has opened. */
  readonly lasting?: boolean;
  /** A refused picture, and the spot at fault in fractions of its size. */
  readonly picture?: { readonly file: Blob; readonly x: number; readonly y: number };
}

export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #ofFaults = new Map<Fault, Promise<Notice>>();

  post(notice: Notice): Notice {
    this.shown.value = [...this.shown.peek().filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
    if (notice.tone === 'info') setTimeout(() => this.dismiss(notice), INFO_MILLISECONDS);
    return notice;
  }

  // These are handed on as callbacks, so they are bound.
  readonly dismiss = (notice: Notice): void => {
    this.shown.value = this.shown.peek().filter((each) => each !== notice);
  };

  readonly inform = (text: string): void => void this.post({ text, tone: 'info' });

  readonly showError = (error: unknown): Notice => this.post({ text: messageOf(error), tone: 'bad' });

  /** Keeps a notice for each of these, until it is no longer among them. */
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
  return { text: `${what}${place ? ` (${place})` : ''}: ${message}`, tone: 'bad', lasting: true };
}
