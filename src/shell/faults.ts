// A notice for each thing that has gone wrong in a plugin, until it is mended.
import type { Fault } from '../ecs/catalogue.ts';
import { replayNotes } from '../game/replay/notes.ts';
import { placeOf } from '../registry/browser.ts';
import { dismiss, type Notice, post } from './notices.ts';
import { catalogue, session } from './state.ts';

const shown = new Map<Fault, Promise<Notice>>();
const toldNotes = new WeakMap<object, Set<string>>();

/** Call in every frame. */
export function announceFaults(): void {
  const faults = [...catalogue.value.faults, ...(session.value?.game.faults.all ?? [])];
  for (const [fault, notice] of shown) {
    if (faults.includes(fault)) continue;
    shown.delete(fault);
    void notice.then(dismiss);
  }
  for (const fault of faults) if (!shown.has(fault)) shown.set(fault, announce(fault));
  announceReplayNotes();
}

async function announce(fault: Fault): Promise<Notice> {
  const { plugin, system, tick, message } = fault;
  const place = await placeOf(fault);
  const what = system === 'load' ? `${plugin} was not loaded` : `${plugin}/${system} failed at tick ${tick} and is off`;
  const notice = { text: `${what}${place ? ` (${place})` : ''}: ${message}`, tone: 'bad', lasting: true } as const;
  post(notice);
  return notice;
}

function announceReplayNotes(): void {
  const open = session.value;
  if (open?.origin.kind !== 'replay') return;
  const told = toldNotes.get(open) ?? new Set();
  toldNotes.set(open, told);
  for (const text of replayNotes(open.game)) {
    if (!told.has(text)) post({ text, tone: 'bad' });
    told.add(text);
  }
}
