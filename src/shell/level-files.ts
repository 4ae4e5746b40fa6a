import { InputError, listChoices, messageOf } from '../ecs/errors.ts';
import type { LevelFile } from '../game/open.ts';
import { LevelError } from '../levels/level-error.ts';
import { post } from './notices.ts';
import { menuScenes } from './scenes.ts';
import { screen, session } from './state.ts';

/** More than any level or replay may have, and known without reading the file. */
const MOST_MEGABYTES = 64;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new InputError(`The file is over ${MOST_MEGABYTES} MB. A level may have 32 MB, and a replay 64 MB.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** A file as a level, and the scene that it is for: the open one or, on the menu, the first that accepts it. */
export async function readLevelFile(file: File): Promise<{ scene: string; level: LevelFile }> {
  const bytes = await bytesOf(file);
  const open = screen.value === 'menu' ? undefined : session.value?.game.rules.scene;
  const scene = open ?? menuScenes.value.find(({ level }) => level?.accepts?.(bytes));
  if (scene) return { scene: scene.name, level: { name: file.name, bytes } };
  const kinds = menuScenes.value.flatMap(({ level }) => level?.label ?? []);
  throw new InputError(`It is not a ${listChoices([...kinds, 'replay']).replaceAll('"', '')}.`);
}

export function refuseFile(file: File, error: unknown): void {
  const picture = error instanceof LevelError ? { file, ...error.place } : undefined;
  post({ text: `“${file.name}” was not opened. ${messageOf(error)}`, tone: 'bad', picture });
}
