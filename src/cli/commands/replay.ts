import { replayNotes } from '../../game/index.ts';
import { openReplay } from '../../game/replay/index.ts';
import type { CommandLine } from '../command-line.ts';
import { loadCatalogue, printReport } from '../headless.ts';
import { say } from '../output.ts';
import { pluginFolder, readUserFile } from '../user-files.ts';

export async function replay({ subject, plugins, entities, strict = false }: CommandLine): Promise<number> {
  const bytes = readUserFile(subject);
  const catalogue = await loadCatalogue(pluginFolder(plugins));
  const game = await openReplay(catalogue, bytes);
  game.timeline.isStrict = strict;
  while (game.isInPast) game.stepAgain();
  for (const note of replayNotes(game)) say(note);
  const code = printReport(game, catalogue, entities);
  return strict && game.timeline.divergence ? 1 : code;
}
