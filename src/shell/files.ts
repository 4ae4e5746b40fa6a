// Files that the player drops, picks or pastes.
import { isReplay, REPLAY_EXTENSION, ReplayDriver, SIGNATURE } from '../game/index.ts';
import type { App } from './app.ts';
import { bytesOf, refusalOf } from './level-files.ts';

const SAVES_START = /^\s*\{\s*"kind":\s*"babylon-arcade saves"/;
const HEAD_BYTES = 4 * SIGNATURE.length;

/** Hands files to whatever they are for: the replay player, the saves, a view or the scene's level. */
export async function takeFiles(app: App, files: readonly File[]): Promise<void> {
  const { navigation, notices, screens } = app;
  const [file] = files;
  try {
    const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
    if (isReplay(new Uint8Array(head)) || file.name.endsWith(REPLAY_EXTENSION)) return await playReplay(app, file);
    if (SAVES_START.test(new TextDecoder().decode(head))) return await importSavesFrom(app, file);
    if (screens.current !== 'menu' && (await app.session?.presentation.offer(files))) return;
    if ((await navigation.openLevel(file)) && files.length > 1)
      notices.inform(`Of these files, only “${file.name}” was opened.`);
  } catch (error) {
    notices.post(refusalOf(file, error));
  }
}

export async function importSavesFrom({ store, settings, notices }: App, file: File): Promise<void> {
  try {
    await (await import('./saves/transfer.ts')).importSaves(store, file);
    await settings.load();
    notices.inform('Your saves were imported, beside those that were here.');
  } catch (error) {
    notices.showError(error);
  }
}

async function playReplay({ navigation, catalogue }: App, file: File): Promise<void> {
  await navigation.open({
    makeGame: async () => (await import('../game/replay/index.ts')).openReplay(catalogue.value, await bytesOf(file)),
    makeDriver: (game) => new ReplayDriver(game),
  });
}
