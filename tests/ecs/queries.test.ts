import { beforeEach, expect, test } from 'vitest';
import { GameWorld } from '../../src/game/world.ts';
import { Named, Place, Tag, tick } from './fixtures.ts';

let world;
beforeEach(() => {
  world = new GameWorld({ capacity: 50 });
  for (let i = 0; i < 4; i++) world.spawn(Place());
});

test('a query gives the living holders of all its components in id order, whatever their history', () => {
  expect(world.query(Place, Tag)).toEqual([]);
  for (const entity of [4, 1, 3, 2]) world.add(entity, Tag());
  world.remove(1, Place);
  world.destroy(3);
  expect(world.query(Place, Tag)).toEqual([2, 4]);
  expect(world.query(Tag, Place)).toEqual([2, 4]);
  expect(world.query()).toEqual([1, 2, 4]);
});

test('find gives the first of a query, or undefined', () => {
  world.destroy(1);
  expect(world.find(Place)).toBe(2);
  expect(world.find(Named)).toBeUndefined();
});

test('a query is cached until something changes that concerns it', () => {
  const list = world.query(Place);
  world.destroy(world.spawn(Named()));
  expect(world.query(Place)).toBe(list);
});

test('spawns, destroys, removals and nested queries do not alter the list that is being looped over', () => {
  const visited = [];
  tick(world, () => {
    for (const entity of world.query(Place)) {
      visited.push(entity);
      world.destroy(entity + 1);
      world.remove(entity, Place);
      world.spawn(Place());
      expect(world.query(Place)).not.toContain(entity);
    }
  });
  expect(visited).toEqual([1, 2, 3, 4]);
});

test('a list that was asked for between ticks is not changed by later systems', () => {
  const destroyFirst = () => world.destroy(world.find(Place));
  tick(world, destroyFirst, () => world.query(Place));
  const list = world.query(Place);
  tick(world, destroyFirst, destroyFirst, destroyFirst);
  expect(list).toEqual([2, 3, 4]);
});

test.each([4, 1000])('whatever one system does to a list of %i, the next gets it in id order', (count) => {
  const crowd = new GameWorld({ capacity: count });
  const ids = Array.from({ length: count }, () => crowd.spawn(Place()));
  const swapTwo = (list) => list.splice(1, 2, list[2], list[1]);
  for (const spoil of [(list) => list.sort((a, b) => b - a), (list) => list.pop(), swapTwo]) {
    crowd.run({ run: () => spoil(crowd.query(Place)) });
    expect(crowd.find(Place)).toBe(1);
    crowd.run({ run: () => expect(crowd.query(Place)).toEqual(ids) });
  }
});

test('a text in place of a component or a resource is named', () => {
  const uses = [() => world.query('Place'), () => world.spawn('Place'), () => world.get(1, 'Place')];
  for (const use of [...uses, () => world.resource('Place')]) expect(use).toThrow('not the text "Place"');
  expect(() => world.query(undefined)).toThrow('not undefined');
});
