import { expect, test } from 'vitest';
import { openGame } from '../../src/game/open.ts';
import { openReplay, saveReplay } from '../../src/game/replay/index.ts';
import { replayNotes } from '../../src/game/replay/notes.ts';
import { reportOn } from '../../src/game/report.ts';
import { findPlugins, readAsset } from '../../src/registry/node/files.ts';
import { runAgain } from './pond.ts';

const catalogue = await findPlugins();
const scenes = catalogue.plugins.filter(({ optional }) => !optional).flatMap((plugin) => plugin.scenes ?? []);

test.each(scenes.map(({ name }) => name))(
  '%s: running again, and its replay, give the original report',
  async (scene) => {
    const game = await openGame(catalogue, { scene, seed: 3, autopilot: true }, { readAsset });
    while (game.world.tick < 700) game.step();
    const original = reportOn(game);
    expect(original.errors).toEqual([]);

    game.seek(217);
    expect(reportOn(runAgain(game))).toEqual(original);
    const replay = runAgain(await openReplay(catalogue, await saveReplay(game)));
    expect(reportOn(replay)).toEqual(original);
    expect(replayNotes(replay)).toEqual([]);
  },
);
