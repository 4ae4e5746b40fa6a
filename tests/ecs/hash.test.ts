import { component, event, resource } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { hashWorld } from '../../src/ecs/hash.ts';
import { GameWorld } from '../../src/game/world.ts';
import { Follows, Named, Place, Round, Tag, tick } from './fixtures.ts';

function hashAfter(change) {
  const world = new GameWorld({ capacity: 10 });
  world.spawn(Place({ x: 1 }), Named({ name: 'ab' }));
  world.spawn(Place(), Follows({ leader: 1 }));
  world.destroy(world.spawn(Place()));
  change(world);
  return hashWorld(world);
}

const untouched = hashAfter(() => {});
const inRound = (values) => (world) => Object.assign(world.resource(Round), values);

test('a hash is sixteen hex digits', () => {
  expect(untouched).toMatch(/^[0-9a-f]{16}$/);
});

test.each([
  ['the tick', (world) => tick(world)],
  ['the random state', (world) => world.random()],
  ['the last bit of a number', (world) => world.set(1, Place, { x: 1 + Number.EPSILON })],
  ['which field holds a value', (world) => world.set(1, Place, { x: 0, z: 0 })],
  ['a name', (world) => world.set(1, Named, { name: 'ba' })],
  ['a reference', (world) => world.set(2, Follows, { leader: 2 })],
  ['a cleared reference', (world) => world.set(2, Follows, { leader: undefined })],
  ['an added tag', (world) => world.add(1, Tag())],
  ['a removed component that held its defaults', (world) => world.remove(2, Place)],
  ['an entity without components', (world) => world.spawn()],
  ['a death', (world) => world.destroy(2)],
  ["a resource's number", inRound({ number: 2 })],
  ["a resource's text", inRound({ phase: 'over' })],
  ["a resource's switch", inRound({ isOver: true })],
  ["a resource's array", inRound({ marks: Uint8Array.of(0, 1) })],
  ["the length of a resource's array", inRound({ marks: new Uint8Array(3) })],
])('the hash covers %s', (_, change) => {
  expect(hashAfter(change)).not.toBe(untouched);
});

test.each([
  ['a dead slot', (world) => world.set(3, Place, { x: 9 })],
  ['a query', (world) => world.query(Tag, Place)],
  ['an unused component', (world) => world.columns(component('test.Unused', { a: 1 }))],
  ['a field that a reader asks for', (world) => world.columns(component('test.Place', { x: 0, y: 4 }))],
  ['a resource that a reader asks for', (world) => world.resource(resource('test.Unused', { a: 1 }))],
  ['events', (world) => world.emit(event('test.Ring')())],
  ['a snapshot and its restore', (world) => world.restore(world.snapshot())],
])('the hash leaves out %s', (_, change) => {
  expect(hashAfter(change)).toBe(untouched);
});

test('components and names count by their text, not by the order in which a world met them', () => {
  const [first, second] = [new GameWorld(), new GameWorld({ capacity: 5 })];
  first.spawn(Place({ x: 1 }), Named({ name: 'b' }));
  second.spawn(Named({ name: 'a' }), Place({ x: 1 }));
  second.set(1, Named, { name: 'b' });
  expect(hashWorld(second)).toBe(hashWorld(first));
});
