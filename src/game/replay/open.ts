import type { Input } from '../../ecs/action.ts';
import type { Catalogue } from '../../ecs/catalogue.ts';
import { InputError } from '../../ecs/errors.ts';
import { Game } from '../game.ts';
import { Journal } from '../journal.ts';
import { Keyframes } from '../keyframes.ts';
import { rulesFor } from '../rules.ts';
import { unpack } from './container.ts';
import { fromSaved } from './keyframe.ts';
import { noteOrigin } from './notes.ts';
import { readPayload } from './read.ts';
import type { ReplayFile } from './schema.ts';

/** A replay as a game at the start of its history: `stepAgain` plays it. Throws an `InputError` to refuse the file. */
export async function openReplay(catalogue: Catalogue, bytes: Uint8Array): Promise<Game> {
  const file = readPayload(await unpack(bytes));
  const { scene, scenePlugin, plugins, seed, options, level, capacity, reloads } = file;
  if (!catalogue.plugins.some(({ scenes }) => scenes?.some(({ name }) => name === scene))) {
    throw new InputError(`This replay needs the scene "${scene}" of the plugin "${scenePlugin}", which is missing.`);
  }
  const rules = rulesFor(catalogue, scene, plugins);
  const keyframes = new Keyframes(file.keyframes.map((saved) => fromSaved(saved, seed, rules)));
  const history = { journal: journalOf(file), keyframes };
  const game = new Game({ rules, seed, options, level, recording: { history, capacity } });
  noteOrigin(game.timeline, { plugins, reloads, ticks: file.keyframes.map(({ tick }) => tick) });
  return game;
}

function journalOf({ inputs, edits, keyframes }: ReplayFile): Journal {
  const journal = new Journal(new Array<Input>(keyframes[0].tick));
  for (const { ticks, input } of inputs) {
    for (let i = 0; i < ticks; i++) journal.inputs.push(input);
  }
  for (const { tick, edit } of edits) journal.addEdit(tick, edit);
  return journal;
}
