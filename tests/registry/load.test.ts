import { action, component, event, option, resource } from 'babylon-arcade';
import { describe, expect, test } from 'vitest';
import { pluginLoader } from '../../src/registry/load.ts';

const run = () => {};
const setup = () => {};
const system = { name: 'blow', phase: 'forces', run };

/** A file whose code runs once, on its first import. */
function source(file, evaluate) {
  let module;
  return { file, load: async () => (module ??= { default: evaluate() }) };
}
const fileOf = (plugin, file = `${plugin.name}.ts`) => source(file, () => plugin);
const broken = (file) => ({ file, load: () => Promise.reject(new Error('Syntax error')) });
const names = ({ plugins }) => plugins.map(({ name }) => name);

describe('a mistake is named with its fix, and the other plugins load', () => {
  const wind = (keys) => ({ name: 'wind', ...keys });
  const scene = (keys) => wind({ scenes: [{ name: 'autumn', setup, ...keys }] });
  const jump = action('jump', { keys: ['Space'] });

  test.each([
    ['no default export', undefined, /no default export. Add `export default definePlugin/],
    ['an export that is no object', run, /must be an object/],
    ['no name', {}, /plugin.name is missing/],
    ['an unknown key', wind({ system: [] }), /unknown key "system". Use .*"systems"/],
    [
      'an unknown key of a system',
      wind({ systems: [{ ...system, priority: 1 }] }),
      /\["blow"\] has the unknown key "priority"/,
    ],
    ['an unknown phase', wind({ systems: [{ ...system, phase: 'update' }] }), /"control", .* or "rules", not "update"/],
    ['a text for a list', wind({ systems: [{ ...system, scenes: 'race' }] }), /scenes must be a list/],
    ['an async system', wind({ systems: [{ ...system, run: async () => {} }] }), /not async/],
    ['a scene without setup', scene({ setup: undefined }), /setup is missing/],
    ['a letter for a key', scene({ actions: [action('jump', { keys: ['w'] })] }), /such as "KeyA".*not "w"/],
    ['a key of the page', scene({ actions: [action('jump', { keys: ['KeyR'] })] }), /none of the page’s own.*"KeyR"/],
    ['a default out of range', scene({ options: [option('laps', { default: 0, min: 1 })] }), /"laps" must be/],
    ['a reserved option', scene({ options: [option('seed', { default: 1 })] }), /reserved/],
    ['a path for a URL', wind({ looks: { leaf: { sprite: './leaf.png' } } }), /must be new URL/],
    ['a CSS colour', wind({ looks: { leaf: { shape: 'box', color: '#f00' } } }), /such as 0xff8800/],
    [
      'two systems of one name',
      wind({ systems: [system, system], scenes: [{ name: 'a', setup }] }),
      /Duplicate system/,
    ],
    ['two actions of one name', scene({ actions: [jump, jump] }), /Duplicate action name "jump".*Rename/],
    ['a taken plugin name', { name: 'calm' }, /Duplicate plugin name "calm": it is already used by calm.ts. Rename/],
    ['a taken scene name', scene({ name: 'lake' }), /Duplicate scene name "lake"/],
    ['replacing no system', wind({ systems: [{ ...system, replaces: 'arcade/gravty' }] }), /Use "arcade\/gravity"/],
    ['half a name', wind({ systems: [{ ...system, after: 'gravity' }] }), /after must be a system as "plugin\/system"/],
    [
      'a cycle',
      wind({ systems: [{ ...system, before: 'arcade/gravity', after: ['arcade/gravity'] }] }),
      /cycle: "arcade\/gravity" after "wind\/blow" after "arcade\/gravity"/,
    ],
    ['disabling no system', wind({ mods: [{ disable: ['storm/blow'] }] }), /"storm\/blow", which is no system/],
  ])('%s', async (_, plugin, message) => {
    const calm = { name: 'calm', scenes: [{ name: 'lake', setup }] };
    const catalogue = await pluginLoader()([fileOf(calm), fileOf(plugin, 'wind.ts')]);
    expect(names(catalogue)).toEqual(['calm']);
    expect(catalogue.faults).toMatchObject([{ plugin: 'wind.ts', message: expect.stringMatching(message) }]);
  });
});

const declaring = (name, declare) =>
  source(`${name}.ts`, () => {
    declare();
    return { name };
  });

test.each([
  ['another plugin’s component', () => component('Leaf'), /component name "Leaf": it is already used by a.ts/],
  ['another plugin’s resource', () => resource('Gust', {}), /resource name "Gust"/],
  ['a built-in component', () => component('Position', { x: 0 }), /"Position": it is already used by the arcade/],
])('the name of %s cannot be declared again', async (_, declare, message) => {
  const first = declaring('a', () => [component('Leaf'), resource('Gust', {})]);
  const catalogue = await pluginLoader()([first, declaring('b', declare)]);
  expect(names(catalogue)).toEqual(['a']);
  expect(catalogue.faults[0].message).toMatch(message);
});

test('a file that goes bad keeps its last good version, until it is mended or deleted', async () => {
  const load = pluginLoader();
  const [good, mended] = [{ name: 'wind' }, { name: 'wind' }];
  await load([fileOf(good)]);
  for (const bad of [broken('wind.ts'), fileOf({ name: 'wind', sytems: [] }), broken('wind.ts')]) {
    const { plugins, faults } = await load([bad]);
    expect(plugins[0]).toBe(good);
    expect(faults).toHaveLength(1);
  }
  const { plugins, faults } = await load([fileOf(mended)]);
  expect(plugins[0]).toBe(mended);
  expect(faults).toEqual([]);
  expect(names(await load([]))).toEqual([]);
});

test('of two files with one name the newcomer is refused, and takes over when the other goes', async () => {
  const load = pluginLoader();
  const [original, copy] = [fileOf({ name: 'wind' }), fileOf({ name: 'wind' }, 'copy of wind.ts')];
  await load([original]);
  expect((await load([copy, original])).faults).toMatchObject([{ plugin: 'copy of wind.ts' }]);
  expect(await load([copy])).toMatchObject({ plugins: [{ name: 'wind' }], faults: [] });
});

test('an unchanged file keeps its declarations through a reload', async () => {
  const load = pluginLoader();
  const leaves = declaring('leaves', () => component('Leaf'));
  await load([leaves]);
  const { declarations } = await load([leaves, fileOf({ name: 'wind' })]);
  expect(declarations.filter(({ name }) => name === 'Leaf')).toHaveLength(1);
});

test('an example gives way in silence to a user’s plugin of its name', async () => {
  const own = { name: 'wind' };
  const example = fileOf({ name: 'wind', optional: true }, 'src/plugins/wind.ts');
  expect(await pluginLoader()([example, fileOf(own)])).toMatchObject({ plugins: [own], faults: [] });
  expect((await pluginLoader()([example, fileOf(own)])).plugins[0]).toBe(own);
});

test('equal event names load, with a warning that names both files', async () => {
  const catalogue = await pluginLoader()(['a', 'b'].map((name) => declaring(name, () => event('Gust'))));
  expect(names(catalogue)).toEqual(['a', 'b']);
  expect(catalogue.warnings).toEqual([expect.stringContaining('"Gust" is declared by both a.ts and b.ts')]);
});
