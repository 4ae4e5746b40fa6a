// The player's own levels, kept as the files that they brought.

import * as v from 'valibot';
import type { LevelFile } from '../../game/index.ts';
import type { Store } from './store.ts';

export const LEVELS = 'levels/';

export const LevelSchema = v.instance(Uint8Array);

const keyOf = (scene: string, name: string) => `${LEVELS}${scene}/${name}`;

export async function listLevels(store: Store, scene: string): Promise<string[]> {
  const prefix = keyOf(scene, '');
  return (await store.keysUnder(prefix)).map((key) => key.slice(prefix.length));
}

export async function loadLevel(store: Store, scene: string, name: string): Promise<LevelFile | undefined> {
  const bytes = await store.read(keyOf(scene, name), LevelSchema);
  return bytes && { name, bytes };
}

/** Another level of the same name is never overwritten: the new one gets a number. Resolves to the name it got. */
export async function keepLevel(store: Store, scene: string, level: LevelFile): Promise<string> {
  const bytes = new Uint8Array(level.bytes);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? level.name : level.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    const kept = await store.update(keyOf(scene, name), LevelSchema, (old) => old ?? bytes);
    if (kept?.length === bytes.length && kept.every((byte, i) => byte === bytes[i])) return name;
  }
}

export async function forgetLevel(store: Store, scene: string, name: string): Promise<void> {
  await store.update(keyOf(scene, name), LevelSchema, () => undefined);
}
