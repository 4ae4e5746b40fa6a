// The player's own levels, kept as the files that they brought.
import * as v from 'valibot';
import type { LevelFile } from '../../game/open.ts';
import { keysUnder, read, update } from './store.ts';

export const LEVELS = 'levels/';

export const LevelShape = v.instance(Uint8Array);

const keyOf = (scene: string, name: string) => `${LEVELS}${scene}/${name}`;

export async function listLevels(scene: string): Promise<string[]> {
  const prefix = keyOf(scene, '');
  return (await keysUnder(prefix)).map((key) => key.slice(prefix.length));
}

export async function loadLevel(scene: string, name: string): Promise<LevelFile | undefined> {
  const bytes = await read(keyOf(scene, name), LevelShape);
  return bytes && { name, bytes };
}

/** Another level of the same name is never overwritten: the new one gets a number. Resolves to the name it got. */
export async function keepLevel(scene: string, level: LevelFile): Promise<string> {
  const bytes = new Uint8Array(level.bytes);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? level.name : level.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    const kept = await update(keyOf(scene, name), LevelShape, (old) => old ?? bytes);
    if (kept?.length === bytes.length && kept.every((byte, i) => byte === bytes[i])) return name;
  }
}

export async function forgetLevel(scene: string, name: string): Promise<void> {
  await update(keyOf(scene, name), LevelShape, () => undefined);
}
