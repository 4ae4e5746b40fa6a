import { action, option } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openGame } from '../../src/game/open.ts';
import { unknownScenes, watchWiring } from '../../src/game/warnings.ts';

const burn = action('burn', { like: 'up' });
const fuel = option('fuel', { default: 5 });
const read = { name: 'read', phase: 'control', run: (world) => [world.pressed(burn), world.option(fuel)] };

const catalogueOf = (scene, more) => ({
  plugins: [{ name: 'lander', scenes: [{ name: 'moon', setup() {}, systems: [read], ...scene }], ...more }],
  declarations: [],
  faults: [],
});

async function play(scene) {
  const game = await openGame(catalogueOf(scene), { scene: 'moon', autopilot: true }, {});
  const warnings = [];
  watchWiring(game, (warning) => warnings.push(warning));
  for (let tick = 0; tick < 3; tick++) game.step();
  return { warnings, faults: game.faults.all };
}

test('an action or an option that is read but not listed is warned of once', async () => {
  expect((await play({})).warnings).toEqual([
    expect.stringMatching(/"burn".*"actions"/),
    expect.stringMatching(/"fuel".*"options"/),
  ]);
  expect((await play({ actions: [burn], options: [fuel] })).warnings).toEqual([]);
});

test('a pilot that works an unknown action is named, with the choices', async () => {
  const { faults } = await play({ actions: [burn], pilot: () => ({ thrust: 1 }) });
  expect(faults).toMatchObject([{ system: 'pilot', message: 'There is no action "thrust". Use "burn".' }]);
});

test('a misspelt scene is named once', () => {
  const catalogue = catalogueOf({}, { systems: [{ ...read, scenes: ['mon'] }], mods: [{ scenes: ['mon', 'moon'] }] });
  expect(unknownScenes(catalogue)).toEqual([expect.stringMatching(/"lander" names the scene "mon".*Use "moon"/)]);
});
