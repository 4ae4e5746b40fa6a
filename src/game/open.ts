import { InputError, messageOf } from '../ecs/index.ts';
import { type OptionValues, optionReader } from '../plugin/index.ts';
import { Game } from './game.ts';
import { type Catalogue, type Rules, rulesFor } from './rules.ts';
import { parseOptions, parseSeed } from './settings.ts';

/** A player's own level. */
export interface LevelFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A game as a person asks for it: nothing here has been checked yet. */
export interface GameRequest {
  readonly scene: string;
  readonly seed?: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly autopilot?: boolean;
  /** The optional plugins to switch on. */
  readonly with?: readonly string[];
  readonly level?: LevelFile;
  /** As it was saved. */
  readonly progress?: unknown;
}

/** What differs between Node and the browser. */
export interface Host {
  /** Throws an `InputError` that names the file if it cannot be had. */
  readAsset(url: URL): Promise<Uint8Array>;
  progress?(fraction: number): void;
}

export async function openGame(catalogue: Catalogue, request: GameRequest, host: Host): Promise<Game> {
  const rules = rulesFor(catalogue, request.scene, request.with);
  const seed = parseSeed(request.seed);
  const options = parseOptions(rules, request.options ?? {});
  const level = await readLevel(rules, options, request.level, host);
  return new Game({ rules, seed, options, level, autopilot: request.autopilot, progress: request.progress });
}

async function readLevel({ scene, owner }: Rules, values: OptionValues, own: LevelFile | undefined, host: Host) {
  const source = scene.level;
  if (!source) {
    if (own) throw new InputError(`The scene "${scene.name}" takes no level file.`);
    return undefined;
  }
  const options = optionReader(values);
  try {
    const bytes = own?.bytes ?? (await host.readAsset(source.file instanceof URL ? source.file : source.file(options)));
    const progress = (fraction: number) => host.progress?.(fraction);
    return await source.read(bytes, { ...options, ownName: own?.name, progress });
  } catch (cause) {
    // A refusal is the file's fault. Anything else is the reader's.
    if (cause instanceof InputError) throw cause;
    const failure = `The plugin "${owner.name}" failed while reading its ${source.label}`;
    throw new InputError(`${failure}: ${messageOf(cause)}`, { cause });
  }
}
