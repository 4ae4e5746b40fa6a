import { Camera, component, GravityWell, Look, Player, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { GameWorld } from '../../src/game/world.ts';
import { formatValue, parseValue } from '../../src/inspector/model/fields.ts';
import { Names } from '../../src/inspector/model/names.ts';
import { isPresent, selectionOf } from '../../src/inspector/model/selection.ts';
import { spanAround } from '../../src/inspector/model/trace.ts';

const Ship = component('space.MotherShip');
const Engine = component('space.Engine');

function fleet() {
  const world = new GameWorld();
  world.spawn(Position(), Engine(), Ship());
  world.spawn(Position(), Engine(), Ship(), Player());
  world.spawn(Position(), Velocity(), Look({ name: 'space.ice-rock' }));
  world.spawn(Position(), Camera());
  world.spawn(Position(), GravityWell());
  world.spawn(Look({ name: 'arcade.box' }));
  world.spawn();
  return { world, names: new Names(world, [Position, Ship, Engine]) };
}

test('entities are named by their look, their own components or their role', () => {
  const { world, names } = fleet();
  expect(world.query().map((entity) => names.kindOf(entity).name)).toEqual([
    'Mother ship',
    'Player mother ship',
    'Ice rock',
    'Camera',
    'Gravity well',
    'Box',
    'Entity',
  ]);
});

test.each([
  ['', [1, 2, 3, 4, 5, 6, 7]],
  ['SHIP', [1, 2]],
  [' engine  player ', [2]],
  ['velocity', [3]],
  ['#5', [5]],
  ['99', []],
  ['(', []],
])('the search "%s" finds %j', (query, found) => {
  expect(fleet().names.search(query)).toEqual(found);
});

test('a selection is not another entity that has its id and generation in a rewritten history', () => {
  const world = new GameWorld();
  const start = world.snapshot();
  const selection = selectionOf(world, world.spawn());
  expect(isPresent(world, selection)).toBe(true);
  world.restore(start);
  world.endTick();
  expect(world.spawn()).toBe(selection.entity);
  expect(isPresent(world, selection)).toBe(false);
});

test('values are shown short, and read as people type them', () => {
  const { world } = fleet();
  const shown = [formatValue(0.1 + 0.2, 'number'), formatValue(123456789.4, 'number'), formatValue(255, 'color')];
  expect(shown).toEqual(['0.3', '123456789', '#0000ff']);
  expect([parseValue(' -1e3 ', 'number'), parseValue('#ff0000', 'color')]).toEqual([-1000, 0xff0000]);
  expect([parseValue('#3', 'entity', world), parseValue('none', 'entity', world)]).toEqual([3, 0]);
  for (const text of ['', '1,5', 'Infinity', 'x']) expect(() => parseValue(text, 'number')).toThrow('Type a number');
  expect(() => parseValue('99', 'entity', world)).toThrow('living entity');
});

test('a span holds still while the tick is inside it', () => {
  const [whole, old] = [
    { from: 10, to: 1000 },
    { from: 400, to: 500 },
  ];
  const spans = [450, 520, 300, 10].map((tick) => spanAround(tick, 100, whole, old));
  expect(spans).toEqual([old, { from: 420, to: 520 }, { from: 300, to: 400 }, { from: 10, to: 110 }]);
});
