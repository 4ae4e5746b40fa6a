// All saves as one file, to keep or to take to another browser.
import * as v from 'valibot';
import { InputError } from '../../ecs/errors.ts';
import { keepLevel, LEVELS, LevelShape } from './levels.ts';
import { mergeTables, SCORES, TableShape } from './scores.ts';
import { loadSettings, SETTINGS_KEY, SettingsShape } from './settings.ts';
import { FORMAT, keysUnder, read, SET_ASIDE, update } from './store.ts';
import { fromTagged, toTagged } from './tagged-json.ts';

const KIND = 'babylon-arcade saves';

const Heading = v.object({ kind: v.literal(KIND), format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({ saves: v.record(v.string(), v.unknown()) });

export async function exportSaves(): Promise<File> {
  // Reading a damaged record sets it aside, under a key that the second listing has.
  for (const key of await keysUnder('')) await read(key, shapeOf(key));
  const saves: Record<string, unknown> = {};
  for (const key of await keysUnder('')) saves[key] = await toTagged(await read(key, shapeOf(key)));
  const text = JSON.stringify({ kind: KIND, format: FORMAT, saves }, null, 1);
  return new File([text], 'babylon-arcade-saves.json', { type: 'application/json' });
}

/** Adds a file's saves to those that are here. The whole file is checked first, so a refused one changes nothing. */
export async function importSaves(file: File): Promise<void> {
  const steps = Object.entries(await savesIn(file)).map(([key, value]) => {
    if (!v.is(shapeOf(key), value)) throw new InputError(`"${file.name}" is damaged: "${key}" cannot be read.`);
    return () => merge(key, value);
  });
  for (const step of steps) await step();
  await loadSettings();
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

function shapeOf(key: string): v.GenericSchema {
  if (key === SETTINGS_KEY) return SettingsShape;
  if (key.startsWith(SCORES)) return TableShape;
  return key.startsWith(LEVELS) ? LevelShape : v.unknown();
}

async function merge(key: string, value: unknown): Promise<unknown> {
  if (key === SETTINGS_KEY) return update(key, SettingsShape, () => v.parse(SettingsShape, value));
  if (key.startsWith(SCORES)) return update(key, TableShape, (old) => mergeTables(old, v.parse(TableShape, value)));
  if (key.startsWith(LEVELS)) {
    const [scene, ...name] = key.slice(LEVELS.length).split('/');
    return keepLevel(scene, { name: name.join('/'), bytes: v.parse(LevelShape, value) });
  }
  // Only its plugin could say which of two values is better, so the file's is used and the other is set aside.
  const old = await read(key, v.unknown());
  const isOther = old !== undefined && JSON.stringify(await toTagged(old)) !== JSON.stringify(await toTagged(value));
  if (isOther)
    await update(`${SET_ASIDE}${key}/${Date.now()}`, v.unknown(), () => ({ record: { format: FORMAT, value: old } }));
  return update(key, v.unknown(), () => value);
}
