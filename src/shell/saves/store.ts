// Every save is one IndexedDB record, `{ format, value }`. A transaction covers each change, so two tabs lose nothing.
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { post } from '../notices.ts';

export const FORMAT = 1;
export const SET_ASIDE = 'set-aside/';

const CANNOT_SAVE =
  'The arcade cannot save: this browser’s storage is blocked or full. What you change lasts until the page closes.';
const CANNOT_READ =
  'The arcade cannot save over data that is damaged or from a newer version. It is set aside, and included in an export.';

const database = createStore('babylon-arcade', 'saves');
/** Where storage is blocked, opening it throws at once. This turns that into a rejection like any other. */
const inDatabase: UseStore = async (mode, use) => database(mode, use);
/** Records that the browser would not take. They stand in for the stored ones until the page closes. */
const unsaved = new Map<string, unknown>();
const said = new Set<string>();

export type Shape<T> = v.GenericSchema<unknown, T>;

/** Gives the new value, or `undefined` to delete it. */
export type Change<T> = (old: T | undefined) => T | undefined;

export function read<T>(key: string, shape: Shape<T>): Promise<T | undefined> {
  return update(key, shape, (old) => old);
}

/** Resolves to the new value. It never rejects for want of storage. */
export async function update<T>(key: string, shape: Shape<T>, change: Change<T>): Promise<T | undefined> {
  let old: T | undefined;
  try {
    if (!unsaved.has(key)) {
      return await inDatabase('readwrite', async (store) => {
        old = open(await promisifyRequest(store.get(key)), key, shape, store);
        const value = change(old);
        if (value === undefined) store.delete(key);
        else if (value !== old) store.put({ format: FORMAT, value }, key);
        await promisifyRequest(store.transaction);
        return value;
      });
    }
    old = unsaved.get(key) as T | undefined;
  } catch {
    sayOnce(CANNOT_SAVE);
  }
  const value = change(old);
  if (value !== old) unsaved.set(key, value);
  return value;
}

export async function keysUnder(prefix: string): Promise<string[]> {
  const stored = await inDatabase('readonly', (store) => promisifyRequest(store.getAllKeys())).catch(() => []);
  const all = new Set([...stored.map(String), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(prefix) && (!unsaved.has(key) || unsaved.get(key) !== undefined));
}

function recordOf<T>(shape: Shape<T>) {
  return v.object({ format: v.literal(FORMAT), value: shape });
}

/** A record that cannot be opened is moved to a key of its own, in the same transaction. */
function open<T>(record: unknown, key: string, shape: Shape<T>, store: IDBObjectStore): T | undefined {
  if (record === undefined) return undefined;
  const parsed = v.safeParse(recordOf(shape), record);
  if (parsed.success) return parsed.output.value as T;
  store.put({ format: FORMAT, value: { record } }, `${SET_ASIDE}${key}/${Date.now()}`);
  store.delete(key);
  sayOnce(CANNOT_READ);
  return undefined;
}

function sayOnce(text: string): void {
  if (!said.has(text)) post({ text, tone: 'bad', lasting: true });
  said.add(text);
}
