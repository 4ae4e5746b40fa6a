import { readFileSync } from 'node:fs';
import { component, Position, resource } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { MAX_BYTES } from '../../../src/game/replay/container.ts';
import { openReplay, saveReplay } from '../../../src/game/replay/index.ts';
import { replayNotes } from '../../../src/game/replay/notes.ts';
import { reportOn } from '../../../src/game/report.ts';
import { findPlugins } from '../../../src/registry/node/files.ts';
import {
  catalogueOf,
  DUCK,
  duckX,
  hashOf,
  openPond,
  playTo,
  pond,
  rulesOf,
  runAgain,
  system,
  withExtra,
} from '../pond.ts';
import { eventfulGame } from './eventful.ts';

const reopen = async (game, ...catalogue) => openReplay(catalogueOf(...catalogue), await saveReplay(game));
const fixture = (name) => readFileSync(new URL(`../../fixtures/replays/${name}.replay`, import.meta.url));

function played(ticks, plugins) {
  const game = openPond(plugins);
  playTo(game, ticks);
  return game;
}

test('a replay makes the same game again, with its level, options and edits, and sets no high score', async () => {
  const game = eventfulGame();
  const replay = await reopen(game);
  expect([replay.world.tick, replay.isRanked, replay.world.level()]).toEqual([0, false, game.world.level()]);
  expect(reportOn(runAgain(replay), { entities: true })).toEqual(reportOn(game, { entities: true }));
  expect(replayNotes(replay)).toEqual([]);
});

test('a game of no ticks is a replay too', async () => {
  expect(hashOf(await reopen(openPond()))).toBe(hashOf(openPond()));
});

test('saving in the past saves all of history, and leaves the game where it is', async () => {
  const game = played(200);
  const hash = hashOf(game);
  game.seek(50);
  expect(hashOf(runAgain(await reopen(game)))).toBe(hash);
  expect(game.world.tick).toBe(50);
});

test('a replay can be taken over, and saved again', async () => {
  const replay = await reopen(played(200));
  replay.seek(100);
  for (let i = 0; i < 50; i++) replay.step([{ paddle: 1 }]);
  const second = runAgain(await reopen(replay));
  expect([hashOf(second), replayNotes(second)]).toEqual([hashOf(replay), []]);
});

test('under changed rules it plays to its end from keyframe to keyframe, and says where it first differed', async () => {
  const game = played(250);
  const drift = system('drift', (world) => world.tick >= 130 && world.columns(Position).y[DUCK]++);
  const replay = runAgain(await reopen(game, withExtra(drift)));
  expect(hashOf(replay)).toBe(hashOf(game));
  expect(replayNotes(replay)).toEqual([
    expect.stringContaining(
      'at tick 180, having last agreed at tick 120: Position.y of entity 1 is 50, and was recorded as 0',
    ),
    'The replay was made without the plugin "extra".',
  ]);
});

test('keyframes are read by name, so fields may come, go and change places', async () => {
  const game = played(100);
  const Duck = component('pond.Duck', { age: 3, mood: 'new' });
  const replay = runAgain(await reopen(game, [pond({ systems: [] })], [Duck]));
  expect([replay.world.get(DUCK, Duck), duckX(replay)]).toEqual([{ age: 3, mood: 'calm' }, duckX(game)]);
});

test('a missing plugin is named', async () => {
  const game = played(100, withExtra(system('lift', (world) => world.columns(Position).y[DUCK]++)));
  const replay = runAgain(await reopen(game));
  expect(replayNotes(replay)[0]).toBe('The replay was made with the plugin "extra", which is missing.');
  expect(hashOf(replay)).toBe(hashOf(game));
  await expect(reopen(game, [])).rejects.toThrow('the scene "pond" of the plugin "pond", which is missing');
});

test('a reload during the recording is given as the reason for a difference', async () => {
  const game = played(100);
  game.reload(rulesOf([pond({ strength: 3 })]));
  playTo(game, 150);
  const replay = runAgain(await reopen(game, [pond({ strength: 3 })]));
  expect(replayNotes(replay)[1]).toContain('reloaded at tick 100');
  expect(hashOf(replay)).toBe(hashOf(game));
});

test('a system that failed fails again in the replay, so a bug report becomes a test', async () => {
  const plugins = withExtra(system('trip', (world) => world.tick === 77 && world.get(0, Position)));
  const game = played(150, plugins);
  const replay = runAgain(await reopen(game, plugins));
  expect(reportOn(replay)).toEqual({
    ...reportOn(game),
    errors: [expect.objectContaining({ system: 'trip', tick: 77 })],
  });
  expect(replayNotes(replay)).toEqual([]);
});

test('saving thins the keyframes to fit, or says why it cannot', async () => {
  const Ballast = resource('Ballast', { bytes: new Uint8Array(0) });
  const setup = (world) => Object.assign(world.resource(Ballast), { bytes: new Uint8Array(1 << 20) });
  const plugins = [pond(), { name: 'ballast', mods: [{ setup }] }];
  const gameWith = (levelBytes) => {
    const game = openPond(plugins, { level: new Uint8Array(levelBytes) });
    for (let tick = 0; tick < 360; tick++) game.step();
    return game;
  };
  const replay = await reopen(gameWith(MAX_BYTES - 3.5 * 2 ** 20), plugins);
  expect(replay.timeline.keyframes.all.map(({ snapshot }) => snapshot.tick)).toEqual([0, 240, 360]);
  await expect(saveReplay(gameWith(MAX_BYTES - 2 ** 20))).rejects.toThrow('alone take over 64 MB');
});

test('a level that is not plain data is refused on saving, not spoiled', async () => {
  await expect(saveReplay(openPond(undefined, { level: { doors: new Map() } }))).rejects.toThrow(
    'a Map is not plain data',
  );
});

// These files are what users have on their disks. They must never be made anew.
test('a file of format 1 opens, and plays exactly', async () => {
  const replay = runAgain(await openReplay(catalogueOf(), fixture('pond-format-1')));
  expect(reportOn(replay, { entities: true })).toEqual(reportOn(eventfulGame(), { entities: true }));
  expect(replayNotes(replay)).toEqual([]);
});

test('a race of format 1 opens, and plays to its end whatever the rules are by now', async () => {
  const replay = runAgain(await openReplay(await findPlugins(), fixture('race-format-1')));
  expect(reportOn(replay)).toMatchObject({ scene: 'race', seed: 7, tick: 300, errors: [] });
});
