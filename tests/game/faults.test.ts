import { component, Gun, InputError, Lifetime, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { hudOf } from '../../src/game/game.ts';
import { openGame } from '../../src/game/open.ts';
import { openReplay, saveReplay } from '../../src/game/replay/index.ts';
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
  setDuck,
  system,
  Tally,
  withExtra,
} from './pond.ts';

const from = (tick, run) => (world) => world.tick >= tick && run(world);
const faultsOf = (game) => game.faults.all.map(({ stack: _, ...fault }) => fault);

function vandalise(world) {
  world.set(DUCK, Position, { x: 999 });
  world.spawn(Position({ x: world.random() }));
  world.resource(Tally).hatched = -1;
  world.destroy(DUCK);
  throw new Error('Oops.');
}

test.each([0, 59, 60, 75])(
  'a system that throws in tick %i is switched off, and its half-done writes are undone',
  (tick) => {
    const game = openPond(withExtra(system('vandal', from(tick, vandalise), 'forces')));
    const hashes = playTo(game, 130);
    expect(hashes).toEqual(playTo(openPond(), 130));
    expect(faultsOf(game)).toEqual([{ plugin: 'extra', system: 'vandal', tick, message: 'Oops.' }]);
    expect(game.faults.all[0].stack).toContain('faults.test.ts');
    expect(game.timeline.switches.get('extra/vandal')).toBe('faulty');

    game.seek(0);
    expect(hashOf(runAgain(game))).toBe(hashes[130]);
  },
);

test('what a faulty system did in earlier ticks stays', () => {
  const lift = (world) => {
    world.columns(Position).y[DUCK]++;
    if (world.tick === 70) throw 'not even an Error';
  };
  const game = openPond(withExtra(system('lift', lift)));
  playTo(game, 100);
  expect(game.world.get(DUCK, Position).y).toBe(70);
  expect(game.faults.all[0].message).toBe('not even an Error');
});

test('two systems that throw in one tick are both reported', () => {
  const game = openPond(withExtra(system('a', from(9, vandalise)), system('b', from(9, vandalise))));
  expect(playTo(game, 20)).toEqual(playTo(openPond(), 20));
  expect(faultsOf(game).map((fault) => fault.system)).toEqual(['a', 'b']);
});

test('a fix brings a faulty system back, and its history stays as it was', () => {
  const game = openPond(withExtra(system('lift', from(9, vandalise))));
  const hashes = playTo(game, 20);
  game.reload(rulesOf(withExtra(system('lift', (world) => world.columns(Position).y[DUCK]++))));
  playTo(game, 30);
  expect([game.world.get(DUCK, Position).y, game.faults.all]).toEqual([10, []]);
  game.seek(15);
  expect([hashOf(game), game.faults.all]).toEqual([hashes[15], []]);
});

const spoil = from(70, (world) => world.set(DUCK, Velocity, { y: Number.NaN }));
const spoiler = { plugin: 'extra', system: 'spoil', tick: 70, message: 'Velocity.y of entity 1 became NaN.' };

test('a NaN is laid at the door of the system that made it, not of those that spread it', () => {
  const game = openPond(withExtra(system('spoil', spoil, 'forces')));
  expect(playTo(game, 130)).toEqual(playTo(openPond(), 130));
  expect(faultsOf(game)).toEqual([spoiler]);
});

test("a system that trips over another's NaN is not blamed", () => {
  const check = (world) => {
    if (Number.isNaN(world.get(DUCK, Position).y)) throw new Error('Lost.');
  };
  const game = openPond(withExtra(system('spoil', spoil, 'forces'), system('check', check)));
  playTo(game, 80);
  expect(faultsOf(game)).toEqual([spoiler]);
});

test('in a large world a NaN is found by the next keyframe, with the tick that it came in', () => {
  const crowd = { name: 'crowd', mods: [{ setup: (world) => Array.from({ length: 3000 }, () => world.spawn()) }] };
  const game = openPond([...withExtra(system('spoil', spoil, 'forces')), crowd]);
  for (let tick = 0; tick < 120; tick++) game.step();
  expect(faultsOf(game)).toEqual([spoiler]);
  expect(game.world.get(DUCK, Position).y).toBe(0);
});

test('a NaN in a resource is named too', () => {
  const game = openPond(
    withExtra(system('spoil', (world) => Object.assign(world.resource(Tally), { hatched: 0 / 0 }))),
  );
  game.step();
  expect(game.faults.all[0].message).toBe('pond.Tally.hatched became NaN.');
});

test('a NaN from outside the systems is undone, and none of them is switched off', () => {
  const game = openPond();
  playTo(game, 10);
  game.world.set(DUCK, Position, { x: Number.NaN });
  game.step();
  expect([duckX(game), game.timeline.switches.size]).toEqual([0, 0]);
  expect(game.faults.all[0].message).toContain('came from outside the systems');
});

test("a mod's failed setup is undone, and a scene's refuses the game", () => {
  const game = openPond([pond(), { name: 'extra', mods: [{ setup: vandalise }] }]);
  expect(hashOf(game)).toBe(hashOf(openPond()));
  expect(faultsOf(game)).toEqual([{ plugin: 'extra', system: 'setup', tick: 0, message: 'Oops.' }]);
  const Lost = component('Lost', { x: Number.NaN });
  expect(() => openPond([pond({ setup: (world) => world.spawn(Lost()) })])).toThrow('Lost.x of entity 1 is NaN');
});

test('a HUD that an edit has broken is left out, and works again after a rewind', () => {
  let calls = 0;
  const hud = (world) => [{ label: `call ${++calls}`, value: world.get(DUCK, Position).x }];
  const game = openPond([pond({ hud })]);
  playTo(game, 10);
  game.edit({ kind: 'remove', entity: DUCK, generation: 1, component: 'Position' });
  expect([hudOf(game), hudOf(game), calls]).toEqual([[], [], 1]);
  game.seek(9);
  expect(hudOf(game)).toEqual([{ label: 'call 2', value: 0 }]);
  expect(game.faults.all).toHaveLength(1);
});

test.each([
  ['Velocity.x of entity 1 became Infinity.', (world) => world.set(DUCK, Velocity, { x: 1 / 0 })],
  ['Position.z of entity 1 became -Infinity.', (world) => world.set(DUCK, Position, { z: -1 / 0 })],
  [
    'arcade.Gun.aim of entity 1 became "playr", but must be "player", "lead" or "heading".',
    (world) => world.add(DUCK, Gun({ aim: 'playr', wait: 100 })),
  ],
])('the system that wrote it is blamed, and no shared one: %s', (message, write) => {
  const game = openPond(withExtra(system('spoil', from(70, write))));
  expect(playTo(game, 200)).toEqual(playTo(openPond(), 200));
  expect(faultsOf(game)).toEqual([{ ...spoiler, message }]);
});

test('an infinity that no shared system computes with, and an aim for a system of one’s own, are no faults', () => {
  const spawn = (world) => world.spawn(Position({ x: Infinity }), Lifetime({ ticks: Infinity }), Gun({ aim: 'mine' }));
  const game = openPond(withExtra({ ...system('aim', spawn, 'forces'), replaces: 'arcade/enemy-aim' }));
  playTo(game, 5);
  expect(faultsOf(game)).toEqual([]);
});

test('a bad value that an edit sets is not laid on the system that runs next', () => {
  const game = openPond();
  playTo(game, 10);
  game.edit(setDuck('y', Infinity));
  playTo(game, 20);
  expect(faultsOf(game)).toEqual([]);
});

const Litter = component('extra.Litter');

function fill(world) {
  while (world.query().length < 300) world.spawn(Litter());
}

test.each([
  ['in one tick', (world) => world.tick === 70 && fill(world)],
  ['in the very tick', (world) => world.tick === 77 && fill(world)],
  ['little by little', (world) => world.query().length < 300 && world.spawn(Litter())],
  ['until it fails itself', (world) => Array.from({ length: 9 }, () => world.spawn(Litter()))],
])('a system that fills the world %s is blamed, and the others go on spawning', async (_, litter) => {
  const chatter = system('chatter', (world) => world.spawn(Lifetime({ ticks: 1 + (world.tick % 3) })));
  const plugins = [pond({ capacity: 300 }), { name: 'extra', systems: [system('litter', litter, 'control'), chatter] }];
  const game = openPond(plugins);
  const hashes = playTo(game, 600);
  expect(faultsOf(game)).toMatchObject([{ system: 'litter', message: expect.stringContaining('The world is full') }]);
  expect([...game.timeline.switches.keys()]).toEqual(['extra/litter']);
  game.seek(0);
  expect(hashOf(runAgain(game))).toBe(hashes[600]);
  const replay = runAgain(await openReplay(catalogueOf(plugins), await saveReplay(game)));
  expect([faultsOf(replay), replay.timeline.divergence]).toEqual([faultsOf(game), undefined]);
});

test('a game in which a system or a mod’s setup has failed sets no records, until it starts anew', () => {
  const game = openPond(withExtra(system('vandal', from(9, vandalise))));
  playTo(game, 9);
  expect(game.isRanked).toBe(true);
  playTo(game, 10);
  expect(game.isRanked).toBe(false);
  game.restart(1);
  expect(game.isRanked).toBe(true);
  expect(openPond([pond(), { name: 'extra', mods: [{ setup: vandalise }] }]).isRanked).toBe(false);
});

test('a fault is listed only while it lies in the past, and its system is off', () => {
  const game = openPond(withExtra(system('vandal', (world) => world.input({ name: 'paddle' }) && vandalise(world))));
  playTo(game, 30);
  const { all } = game.faults;
  expect(all).toMatchObject([{ tick: 13 }]);
  expect(game.faults.all).toBe(all);
  game.seek(12);
  expect(game.faults.all).toEqual([]);
  game.seek(20);
  expect(game.faults.all).toEqual(all);

  game.seek(5);
  while (game.world.tick < 40) game.step();
  expect(game.faults.all).toEqual([]);
  playTo(game, 41);
  expect(game.faults.all).toMatchObject([{ tick: 40 }]);
  game.edit({ kind: 'switch', system: 'extra/vandal', to: 'on' });
  expect(game.faults.all).toEqual([]);
});

test('a level reader that breaks is named, and one that refuses is heard as it is', async () => {
  const open = (error) => {
    const level = { label: 'bank', file: new URL('file:///bank'), read: () => Promise.reject(error) };
    return openGame(catalogueOf([pond({ level })]), { scene: 'pond' }, { readAsset: async () => new Uint8Array() });
  };
  const cause = new TypeError('Oops.');
  const message = 'The plugin "pond" failed while reading its bank: Oops.';
  await expect(open(cause)).rejects.toMatchObject({ name: 'InputError', message, cause });
  await expect(open(new InputError('Too steep.'))).rejects.toMatchObject({ message: 'Too steep.' });
});
