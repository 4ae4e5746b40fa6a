import { event } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openReplay, saveReplay } from '../../../src/game/replay/index.ts';
import { reportOn } from '../../../src/game/report.ts';
import { rulesFor } from '../../../src/game/rules.ts';
import { catalogueOf, hashOf, openPond, playTo, pond, runAgain, system, Tally } from '../pond.ts';

async function record(plugins, settings) {
  const game = openPond(plugins, settings);
  return { hash: playTo(game, 200).at(-1), file: await saveReplay(game) };
}

test('the report tells where a replay first differed, only if it did', async () => {
  const { hash, file } = await record();
  const reportWith = async (plugin) => reportOn(runAgain(await openReplay(catalogueOf([plugin]), file)));
  expect(await reportWith(pond())).not.toHaveProperty('differedAt');
  expect(await reportWith(pond({ strength: 2 }))).toMatchObject({ hash, differedAt: 60 });
});

test('a strict replay ends where its own inputs lead', async () => {
  const other = [pond({ strength: 2 })];
  const game = await openReplay(catalogueOf(other), (await record()).file);
  game.timeline.isStrict = true;
  expect(reportOn(runAgain(game))).toMatchObject({ hash: (await record(other)).hash, differedAt: 60 });
});

test('a live option that is changed during a replay leaves the rest of it as recorded', async () => {
  const { hash, file } = await record();
  const game = await openReplay(catalogueOf(), file);
  game.seek(70);
  game.edit({ kind: 'option', name: 'current', value: 3 });
  expect(hashOf(runAgain(game))).toBe(hash);
});

test('a level that the scene cannot start on is the file’s fault', async () => {
  const level = { label: 'bank', file: new URL('file:///bank'), read: () => ({ depths: [1] }) };
  const { file } = await record(undefined, { level: {} });
  const plugin = pond({ level, setup: (world) => world.level().depths.length });
  await expect(openReplay(catalogueOf([plugin]), file)).rejects.toThrow(/^This replay is damaged: .* on the bank/);
});

test('a replay knows its optional plugins, and opens without one that has gone', async () => {
  const rain = { name: 'rain', optional: true };
  const catalogue = catalogueOf([pond(), rain, { name: 'snow', optional: true }]);
  const { file } = await record(undefined, { rules: rulesFor(catalogue, 'pond', ['rain', 'pond']) });
  expect((await openReplay(catalogue, file)).rules.switchedOn).toEqual(['rain']);
  expect((await openReplay(catalogueOf(), file)).rules.switchedOn).toEqual([]);
  expect(() => rulesFor(catalogue, 'pond', ['hail'])).toThrow(
    'no plugin "hail". The optional ones are "rain" or "snow"',
  );
});

test('the first tick has the events of setup, also after a rewind or a restart, and in a replay', async () => {
  const Splash = event('pond.Splash', { size: 0 });
  const count = (world) => {
    for (const { size } of world.events(Splash)) world.resource(Tally).hatched += size;
  };
  const splash = (size) => (world) => world.emit(Splash({ size }));
  const broken = (world) => splash(100)(world).nothing;
  const mods = [{ setup: broken }, { setup: splash(20) }];
  const plugins = [pond({ setup: splash(3), systems: [system('count', count)] }), { name: 'extra', mods }];
  const game = openPond(plugins);
  const heard = (each) => each.world.resource(Tally).hatched;
  playTo(game, 5);
  expect(heard(game)).toBe(23);
  game.seek(1);
  expect(heard(game)).toBe(23);
  const replay = await openReplay(catalogueOf(plugins), await saveReplay(game));
  replay.stepAgain();
  expect(heard(replay)).toBe(23);
  game.restart(1);
  playTo(game, 5);
  expect(heard(game)).toBe(23);
});
