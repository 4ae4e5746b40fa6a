import { signal } from '@preact/signals';
import { messageOf } from '../ecs/errors.ts';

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

export const notices = signal<readonly Notice[]>([]);

export function post(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
  if (notice.tone === 'info') setTimeout(() => dismiss(notice), INFO_MILLISECONDS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

export function notify(text: string): void {
  post({ text, tone: 'info' });
}

export function complain(error: unknown): Notice {
  const notice = { text: messageOf(error), tone: 'bad' } as const;
  post(notice);
  return notice;
}
