import * as api from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';

const { action, definePlugin, event, option, Player, Position } = api;
const walk = action('walk', { like: 'right' });
const stride = option('stride', { default: 1 });
const Stepped = event('walker.Stepped', { tick: 0 });

function stroll(world) {
  for (const player of world.query(Player)) {
    const pace = world.input(walk, world.get(player, Player).seat) * world.option(stride);
    world.columns(Position).x[player] += pace;
    if (pace > 0) world.emit(Stepped({ tick: world.tick }));
  }
}

const walker = definePlugin({
  name: 'walker',
  scenes: [
    {
      name: 'path',
      seats: 2,
      actions: [walk],
      options: [stride],
      systems: [{ name: 'stroll', phase: 'move', run: stroll }],
      setup: (world) => [0, 1].map((seat) => world.spawn(Player({ seat }), Position())),
      hud: (world) => [{ value: world.tick }],
    },
  ],
});

const open = (settings, ...mods) => openScene('path', { plugins: [walker, ...mods], ...settings });
const places = ({ world }) => world.query(Player).map((player) => world.get(player, Position).x);

test('an action is held by its key or its name until it is released', async () => {
  const game = await open({ options: { stride: 2 } });
  game.hold('ArrowRight');
  game.step(3);
  game.release('walk');
  game.hold('walk', { seat: 1, value: 0.5 });
  game.step(2);
  expect(places(game)).toEqual([6, 2]);
  expect(game.events(Stepped)).toEqual([{ tick: 3 }, { tick: 4 }]);
  expect(game.hud()).toEqual([{ value: 5 }]);
});

test('stepUntil counts the ticks, and gives up at its limit', async () => {
  const game = await open();
  game.hold('walk');
  expect(game.stepUntil(() => places(game)[0] === 4)).toBe(4);
  expect(() => game.stepUntil(() => false, 10)).toThrow('within 10 ticks');
});

test('an unknown key, seat, scene or option is named with the choices', async () => {
  const game = await open();
  expect(() => game.hold('KeyQ')).toThrow('There are: walk');
  expect(() => game.hold('walk', { seat: 2 })).toThrow('no seat 2');
  await expect(openScene('pth', { plugins: [walker] })).rejects.toThrow(/no scene "pth".*"path"/);
  await expect(open({ options: { pace: 1 } })).rejects.toThrow('Use "stride"');
});

test('a system that fails, fails the test', async () => {
  const spoil = { name: 'spoil', phase: 'rules', run: (world) => world.set(1, Position, { x: Number.NaN }) };
  const game = await open({}, { name: 'bad', systems: [spoil] });
  expect(() => game.step()).toThrow(/bad\/spoil failed at tick 0.*Position.x/);
});

test('an unknown field is named, in a part and in columns alike', async () => {
  const { world } = await open();
  const message = 'Position has no field "w". Use "x", "y" or "z".';
  expect(() => world.spawn(Position({ w: 1 }))).toThrow(message);
  expect(() => world.columns(Position).w[1]).toThrow(message);
});

test('an invalid plugin is refused', async () => {
  await expect(open({}, { name: 'bad', systems: [{ name: 'x', phase: 'late' }] })).rejects.toThrow('not "late"');
});

test('a mod switches a system off, or replaces it, by name', async () => {
  const back = {
    name: 'back',
    phase: 'move',
    replaces: 'walker/stroll',
    run: (world) => world.columns(Position).x[1]--,
  };
  const outcomes = [];
  for (const mod of [{ mods: [{ disable: ['walker/stroll'] }] }, { systems: [back] }]) {
    const game = await open({}, { name: 'mod', optional: true, ...mod });
    game.hold('walk');
    game.step(2);
    outcomes.push(places(game)[0]);
  }
  expect(outcomes).toEqual([0, -2]);
});

test('a plugin that the loader refuses is refused, each time', async () => {
  await open();
  for (const names of [['twins.Leaf', 'twins.Leaf'], ['Position'], ['race.Racer']]) {
    for (const name of names) api.component(name);
    const twins = { name: 'twins' };
    for (const _ of [1, 2]) await expect(open({}, twins)).rejects.toThrow(`Duplicate component name "${names[0]}"`);
  }
  await expect(open({}, { name: 'race' })).rejects.toThrow('Duplicate plugin name "race"');
});

test('a NaN is traced to its system from what the test has arranged, or else to the test', async () => {
  const share = (world) => world.get(1, Position).z === 5 && world.set(1, Position, { y: 0 / 0 });
  const game = await open({}, { name: 'bad', systems: [{ name: 'share', phase: 'rules', run: share }] });
  game.step(3);
  game.world.set(1, Position, { z: 5 });
  expect(() => game.step()).toThrow(/bad\/share failed at tick 3.*Position.y of entity 1 became NaN/);

  const other = await open();
  other.world.set(1, Position, { z: Number.NaN });
  expect(() => other.step()).toThrow('Position.z of entity 1 is NaN before the step');
});

test('a HUD that throws fails the test', async () => {
  const game = await open({}, { name: 'bad', mods: [{ hud: (world) => [world.get(99, Position)] }] });
  expect(() => game.hud()).toThrow('bad/hud failed');
});
