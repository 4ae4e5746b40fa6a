// Files that the player drops, picks or pastes.
import { signal } from '@preact/signals';
import { isReplay, REPLAY_EXTENSION, SIGNATURE } from '../game/replay/is-replay.ts';
import { isInField } from './input/keyboard.ts';
import { bytesOf, refuseFile } from './level-files.ts';
import { openLevel, present } from './navigation.ts';
import { complain, notify } from './notices.ts';
import { catalogue, screen, session } from './state.ts';

const SAVES_START = /^\s*\{\s*"kind":\s*"babylon-arcade saves"/;
const HEAD_BYTES = 4 * SIGNATURE.length;

export const isDraggingFile = signal(false);

export function listenForFiles(): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDraggingFile.value = true;
  });
  addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) isDraggingFile.value = false;
  });
  addEventListener('drop', (event) => {
    isDraggingFile.value = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void takeFiles([...event.dataTransfer.files]);
  });
  addEventListener('paste', (event) => {
    if (isInField(event) || !event.clipboardData) return;
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData('text/plain');
    if (files.length > 0) void takeFiles([...files]);
    else if (text.trim()) void takeFiles([new File([text], 'Pasted.txt')]);
  });
}

export function pickFiles(take: (files: File[]) => unknown = takeFiles): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  picker.addEventListener('change', () => picker.files?.length && take([...picker.files]));
  picker.click();
}

export async function importSavesFrom([file]: readonly File[]): Promise<void> {
  try {
    await (await import('./saves/transfer.ts')).importSaves(file);
    notify('Your saves were imported, beside those that were here.');
  } catch (error) {
    complain(error);
  }
}

async function takeFiles(files: readonly File[]): Promise<void> {
  const [file] = files;
  try {
    const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
    if (isReplay(new Uint8Array(head)) || file.name.endsWith(REPLAY_EXTENSION)) return await playReplay(file);
    if (SAVES_START.test(new TextDecoder().decode(head))) return await importSavesFrom(files);
    if (screen.value !== 'menu' && (await session.value?.presentation.offer(files))) return;
    if ((await openLevel(file)) && files.length > 1) notify(`Of these files, only “${file.name}” was opened.`);
  } catch (error) {
    refuseFile(file, error);
  }
}

async function playReplay(file: File): Promise<void> {
  const makeGame = async () =>
    (await import('../game/replay/index.ts')).openReplay(catalogue.value, await bytesOf(file));
  await present({ origin: { kind: 'replay', with: [] }, makeGame });
}
