import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, listChoices } from '../../ecs/index.ts';
import { type Catalogue, type Game, openGame, purityProbe, watchWiring } from '../../game/index.ts';
import { readAsset } from '../../registry/node/index.ts';
import { type CommandLine, UsageError, wholeNumber } from '../command-line.ts';
import { loadCatalogue, placeIn, printReport } from '../headless.ts';
import { warn } from '../output.ts';
import { pluginFolder, readUserFile, tryTo } from '../user-files.ts';

const DEFAULT_TICKS = '3600';

export async function sim(line: CommandLine): Promise<number> {
  const ticks = wholeNumber('ticks', line.ticks ?? DEFAULT_TICKS);
  const request = {
    scene: line.subject,
    seed: line.seed === undefined ? undefined : wholeNumber('seed', line.seed),
    options: Object.fromEntries((line.set ?? []).map(parseSetting)),
    autopilot: line.autopilot,
    with: line.with,
    level: line.level === undefined ? undefined : { name: basename(line.level), bytes: readUserFile(line.level) },
  };
  const catalogue = await loadCatalogue(pluginFolder(line.plugins));
  checkPluginNames(catalogue, line.with);

  const game = await openGame(catalogue, request, { readAsset }).catch(rethrowWithPlace);
  game.probes.add(purityProbe(warn));
  watchWiring(game, warn);
  while (game.world.tick < ticks && !game.status().finished) game.step();
  if (line.record !== undefined) await record(game, line.record);
  return printReport(game, catalogue, line.entities);
}

async function record(game: Game, path: string): Promise<void> {
  const { saveReplay } = await import('../../game/replay/index.ts');
  const bytes = await saveReplay(game);
  tryTo(`write ${path}`, () => writeFileSync(path, bytes));
}

function parseSetting(setting: string): [string, string] {
  const [, key, value] = setting.match(/^([^=]+)=(.*)$/s) ?? [];
  if (!key) throw new UsageError(`--set takes KEY=VALUE, as in --set laps=2, not "${setting}".`);
  return [key.trim(), value];
}

function checkPluginNames({ plugins }: Catalogue, names: readonly string[] = []): void {
  const unknown = names.find((name) => !plugins.some((plugin) => plugin.name === name));
  if (unknown === undefined) return;
  const optional = plugins.filter((plugin) => plugin.optional).map(({ name }) => name);
  throw new InputError(`There is no plugin "${unknown}". The optional ones are ${listChoices(optional)}.`);
}

/** A scene's own `setup` has no report to be named in. */
function rethrowWithPlace(error: Error): never {
  if (error.cause instanceof Error) error.message += placeIn(error.cause.stack);
  throw error;
}
