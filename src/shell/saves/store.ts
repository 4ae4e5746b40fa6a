// Every save is one IndexedDB record, `{ format, value }`. A transaction covers each change, so two tabs lose nothing.

import { promisifyRequest, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { PluginStorage } from '../../plugin/index.ts';
import type { Notices } from '../notices.ts';

export const FORMAT = 1;
export const SET_ASIDE = 'set-aside/';

const CANNOT_SAVE =
  'The arcade cannot save: this browser’s storage is blocked or full. What you change lasts until the page closes.';
const CANNOT_READ =
  'The arcade cannot save over data that is damaged or from a newer version. It is set aside, and included in an export.';

type Schema<T> = v.GenericSchema<unknown, T>;

/** Gives the new value, or `undefined` to delete it. */
type Change<T> = (old: T | undefined) => T | undefined;

export class Store {
  readonly #inDatabase: UseStore;
  readonly #notices: Notices;
  /** Records that the browser would not take. They stand in for the stored ones until the page closes. */
  readonly #unsaved = new Map<string, unknown>();
  readonly #said = new Set<string>();

  constructor(database: UseStore, notices: Notices) {
    // Where storage is blocked, opening it throws at once. This turns that into a rejection like any other.
    this.#inDatabase = async (mode, use) => database(mode, use);
    this.#notices = notices;
  }

  read<T>(key: string, schema: Schema<T>): Promise<T | undefined> {
    return this.update(key, schema, (old) => old);
  }

  /** Resolves to the new value. It never rejects for want of storage. */
  async update<T>(key: string, schema: Schema<T>, change: Change<T>): Promise<T | undefined> {
    let old: T | undefined;
    try {
      if (!this.#unsaved.has(key)) {
        return await this.#inDatabase('readwrite', async (store) => {
          old = this.#open(await promisifyRequest(store.get(key)), key, schema, store);
          const value = change(old);
          if (value === undefined) store.delete(key);
          else if (value !== old) store.put({ format: FORMAT, value }, key);
          await promisifyRequest(store.transaction);
          return value;
        });
      }
      old = this.#unsaved.get(key) as T | undefined;
    } catch {
      this.#sayOnce(CANNOT_SAVE);
    }
    const value = change(old);
    if (value !== old) this.#unsaved.set(key, value);
    return value;
  }

  async keysUnder(prefix: string): Promise<string[]> {
    const stored = await this.#inDatabase('readonly', (store) => promisifyRequest(store.getAllKeys())).catch(() => []);
    const all = new Set([...stored.map(String), ...this.#unsaved.keys()]);
    return [...all].filter(
      (key) => key.startsWith(prefix) && (!this.#unsaved.has(key) || this.#unsaved.get(key) !== undefined),
    );
  }

  /** A record that cannot be opened is moved to a key of its own, in the same transaction. */
  #open<T>(record: unknown, key: string, schema: Schema<T>, store: IDBObjectStore): T | undefined {
    if (record === undefined) return undefined;
    const parsed = v.safeParse(v.object({ format: v.literal(FORMAT), value: schema }), record);
    if (parsed.success) return parsed.output.value as T;
    store.put({ format: FORMAT, value: { record } }, `${SET_ASIDE}${key}/${Date.now()}`);
    store.delete(key);
    this.#sayOnce(CANNOT_READ);
    return undefined;
  }

  #sayOnce(text: string): void {
    if (!this.#said.has(text)) this.#notices.post({ text, tone: 'bad', lasting: true });
    this.#said.add(text);
  }
}

export function storageFor(store: Store, plugin: string): PluginStorage {
  const keyOf = (key: string) => `plugins/${plugin}/${key}`;
  return {
    get: (key) => store.read(keyOf(key), v.unknown()),
    async set(key, value) {
      // A copy, since storage that finds the very same object sees no change.
      const copy = structuredClone(value);
      await store.update(keyOf(key), v.unknown(), () => copy);
    },
  };
}
