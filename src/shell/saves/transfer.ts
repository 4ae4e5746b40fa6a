// All saves as one file, to keep or to take to another browser.
/// <reference lib="esnext.typedarrays" />

import * as v from 'valibot';
import { InputError, TYPED_ARRAYS } from '../../ecs/index.ts';
import { keepLevel, LEVELS, LevelSchema } from './levels.ts';
import { mergeTables, SCORES, TableSchema } from './scores.ts';
import { SETTINGS_KEY, SettingsSchema } from './settings.ts';
import { FORMAT, SET_ASIDE, type Store } from './store.ts';

const KIND = 'babylon-arcade saves';

const Heading = v.object({ kind: v.literal(KIND), format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({ saves: v.record(v.string(), v.unknown()) });

export async function exportSaves(store: Store): Promise<File> {
  // Reading a damaged record sets it aside, under a key that the second listing has.
  for (const key of await store.keysUnder('')) await store.read(key, schemaOf(key));
  const saves: Record<string, unknown> = {};
  for (const key of await store.keysUnder('')) saves[key] = await toTagged(await store.read(key, schemaOf(key)));
  const text = JSON.stringify({ kind: KIND, format: FORMAT, saves }, null, 1);
  return new File([text], 'babylon-arcade-saves.json', { type: 'application/json' });
}

/** Adds a file's saves to those that are here. The whole file is checked first, so a refused one changes nothing. */
export async function importSaves(store: Store, file: File): Promise<void> {
  const steps = Object.entries(await savesIn(file)).map(([key, value]) => {
    if (!v.is(schemaOf(key), value)) throw new InputError(`"${file.name}" is damaged: "${key}" cannot be read.`);
    return () => merge(store, key, value);
  });
  for (const step of steps) await step();
}

async function savesIn(file: File): Promise<Record<string, unknown>> {
  const text = await file.text();
  const unreadable = new InputError(`"${file.name}" is not a whole file of Babylon Arcade saves.`);
  try {
    const { format } = v.parse(Heading, JSON.parse(text));
    if (format <= FORMAT) return v.parse(Body, JSON.parse(text, fromTagged)).saves;
  } catch {
    throw unreadable;
  }
  throw new InputError(`"${file.name}" is from a newer Babylon Arcade. This one reads format ${FORMAT}: update it.`);
}

function schemaOf(key: string): v.GenericSchema {
  if (key === SETTINGS_KEY) return SettingsSchema;
  if (key.startsWith(SCORES)) return TableSchema;
  return key.startsWith(LEVELS) ? LevelSchema : v.unknown();
}

async function merge(store: Store, key: string, value: unknown): Promise<unknown> {
  if (key === SETTINGS_KEY) return store.update(key, SettingsSchema, () => v.parse(SettingsSchema, value));
  if (key.startsWith(SCORES))
    return store.update(key, TableSchema, (old) => mergeTables(old, v.parse(TableSchema, value)));
  if (key.startsWith(LEVELS)) {
    const [scene, ...name] = key.slice(LEVELS.length).split('/');
    return keepLevel(store, scene, { name: name.join('/'), bytes: v.parse(LevelSchema, value) });
  }
  // Only its plugin could say which of two values is better, so the file's is used and the other is set aside.
  const old = await store.read(key, v.unknown());
  const isOther = old !== undefined && JSON.stringify(await toTagged(old)) !== JSON.stringify(await toTagged(value));
  if (isOther)
    await store.update(`${SET_ASIDE}${key}/${Date.now()}`, v.unknown(), () => ({
      record: { format: FORMAT, value: old },
    }));
  return store.update(key, v.unknown(), () => value);
}

/** JSON for what JSON lacks. Such a value becomes `{ "$": its kind, ... }`. */
async function toTagged(value: unknown): Promise<unknown> {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'Number', text: String(value) };
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Promise.all(value.map(toTagged));
  if (value instanceof File) {
    return { $: 'File', name: value.name, type: value.type, base64: (await value.bytes()).toBase64() };
  }
  if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { $: value.constructor.name, base64: bytes.toBase64() };
  }
  const entries = await Promise.all(Object.entries(value).map(async ([key, each]) => [key, await toTagged(each)]));
  return '$' in value ? { $: 'Object', entries } : Object.fromEntries(entries);
}

/** A reviver for `JSON.parse`. It throws on a kind that it does not know. */
function fromTagged(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('$' in value)) return value;
  const { $: kind, text, name, type, base64 } = value as Record<string, string>;
  if (kind === 'Number') return Number(text);
  if (kind === 'Object' && 'entries' in value) return Object.fromEntries(value.entries as [string, unknown][]);
  const bytes = Uint8Array.fromBase64(base64);
  if (kind === 'File') return new File([bytes], name, { type });
  const TypedArray = TYPED_ARRAYS.find((each) => each.name === kind);
  if (!TypedArray) throw new Error(`It holds a value of the unknown kind "${kind}".`);
  return new TypedArray(bytes.buffer);
}
