// A player's file, on its way to being a level or a replay.
import { InputError, listChoices, messageOf } from '../ecs/index.ts';
import type { LevelFile } from '../game/index.ts';
import { LevelError } from '../levels/index.ts';
import type { Scene } from '../plugin/index.ts';
import type { Notice } from './notices.ts';

/** More than any level or replay may have, and known without reading the file. */
const MOST_MEGABYTES = 64;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new InputError(`The file is over ${MOST_MEGABYTES} MB. A level may have 32 MB, and a replay 64 MB.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** The name of the first scene that accepts a level. */
export function sceneFor({ bytes }: LevelFile, scenes: readonly Scene[]): string {
  const scene = scenes.find(({ level }) => level?.accepts?.(bytes));
  if (scene) return scene.name;
  const kinds = scenes.flatMap(({ level }) => level?.label ?? []);
  throw new InputError(`It is not a ${listChoices([...kinds, 'replay']).replaceAll('"', '')}.`);
}

export function refusalOf(file: File, error: unknown): Notice {
  const picture = error instanceof LevelError ? { file, ...error.place } : undefined;
  return { text: `“${file.name}” was not opened. ${messageOf(error)}`, tone: 'bad', picture };
}
