import { Not, Or } from 'babylon-arcade';
import * as bitecs from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashWorld } from '../../src/ecs/hash.ts';
import { GameWorld } from '../../src/game/world.ts';
import { Follows, Named, Place, Round, Tag, tick } from './fixtures.ts';

const CAPACITY = 12;
const KINDS = [Place, Named, Follows, Tag];

const step = fc.record({
  verb: fc.constantFrom('spawn', 'spawn', 'destroy', 'add', 'remove', 'query'),
  kinds: fc.shuffledSubarray(KINDS),
  choice: fc.nat(100),
});
const system = fc.array(step, { maxLength: 6 });
const ticks = fc.array(fc.array(system, { maxLength: 3 }), { maxLength: 20, size: 'max' });

const newWorld = (seed) => new GameWorld({ capacity: CAPACITY, seed });
const chosen = (entities, choice) => entities[choice % entities.length];

function valuesFor(kind, number, leader) {
  if (kind === Place) return { x: number, z: 1 };
  if (kind === Named) return { name: `name ${number}` };
  return kind === Follows ? { leader } : {};
}

/** The plainest world there could be. An entity is an object, so a reference to a dead one cannot come back to life. */
class Model {
  living = new Map();

  query(kinds) {
    const holders = [...this.living.values()].filter(({ parts }) => kinds.every((kind) => parts.has(kind)));
    return holders.map(({ id }) => id).sort((a, b) => a - b);
  }

  get(id, kind) {
    const values = this.living.get(id).parts.get(kind);
    if (kind !== Follows) return values;
    return { leader: this.living.get(values.leader?.id) === values.leader ? values.leader?.id : undefined };
  }
}

function doInBoth(world, model, { verb, kinds, choice }) {
  const target = chosen(model.query([]), choice);
  const leader = model.living.get(target);
  const parts = kinds.map((kind) => kind(valuesFor(kind, choice, target)));
  const entries = kinds.map((kind) => [kind, valuesFor(kind, choice, leader)]);
  if (verb === 'spawn' && model.living.size < CAPACITY) {
    const id = world.spawn(...parts);
    expect(model.living.has(id)).toBe(false);
    model.living.set(id, { id, parts: new Map(entries) });
  } else if (verb === 'destroy' && leader) {
    world.destroy(target);
    model.living.delete(target);
  } else if (verb === 'add' && leader) {
    for (const part of parts) world.add(target, part);
    leader.parts = new Map([...leader.parts, ...entries]);
  } else if (verb === 'remove' && leader) {
    for (const kind of kinds) world.remove(target, kind);
    for (const kind of kinds) leader.parts.delete(kind);
  }
}

function contentsOf(either, query) {
  return KINDS.map((kind) => query(kind).map((id) => [id, either.get(id, kind)]));
}

test('under random spawns, destroys, adds, removes and queries the world agrees with a plain model', () => {
  fc.assert(
    fc.property(ticks, (script) => {
      const world = newWorld();
      const model = new Model();
      const runSystem = (steps) => () => {
        const lists = [];
        const wanted = [];
        for (const each of steps) {
          doInBoth(world, model, each);
          if (each.verb !== 'query') continue;
          lists.push(world.query(...each.kinds));
          wanted.push(model.query(each.kinds));
        }
        // Compared only now, since a list must hold still until its system returns.
        expect(lists).toEqual(wanted);
      };
      for (const systems of script) tick(world, ...systems.map(runSystem));
      expect(contentsOf(world, (kind) => world.query(kind))).toEqual(contentsOf(model, (kind) => model.query([kind])));
    }),
  );
});

/** What it does depends on query order, ids, ages and random numbers, so that any slip in a restore shows in the hash. */
function act(world, { verb, kinds, choice }) {
  const target = chosen(world.query(...kinds.slice(2)), choice);
  const parts = kinds.map((kind) => kind(valuesFor(kind, world.random(), target)));
  if (verb === 'spawn' && world.query().length < CAPACITY) world.spawn(...parts);
  if (target === undefined) return;
  if (verb === 'destroy') world.destroy(target);
  if (verb === 'add') for (const part of parts) world.add(target, part);
  if (verb === 'remove') for (const kind of kinds) world.remove(target, kind);
  if (verb === 'query')
    world.resource(Round).marks[choice % 2] += target * world.generation(target) + world.age(target);
}

function play(world, script) {
  const runSystem = (steps) => () => steps.map((each) => act(world, each));
  for (const systems of script) tick(world, ...systems.map(runSystem));
  return world;
}

test('N ticks, a snapshot, a restore into a fresh world and M more ticks give the hash of N+M straight ticks', () => {
  fc.assert(
    fc.property(fc.nat(), ticks, ticks, (seed, first, second) => {
      const fresh = newWorld();
      fresh.restore(structuredClone(play(newWorld(seed), first).snapshot()));
      expect(hashWorld(play(fresh, second))).toBe(hashWorld(play(newWorld(seed), [...first, ...second])));
    }),
  );
});

test('a world that went another way and was rewound, even twice, forgets that way', () => {
  fc.assert(
    fc.property(ticks, ticks, ticks, (first, detour, second) => {
      const world = play(newWorld(), first);
      const saved = world.snapshot();
      play(world, detour).restore(saved);
      play(world, detour).restore(saved);
      expect(hashWorld(play(world, second))).toBe(hashWorld(play(newWorld(), [...first, ...second])));
    }),
  );
});

const sorted = (entities) => [...entities].sort((a, b) => a - b);

function expectAgreementWithBitecs(world, [a, b, c, d]) {
  const [A, B, C] = [a, b, c].map((kind) => world.columns(kind));
  const ask = (...terms) => sorted(bitecs.query(world.bitecs, terms));
  expect(ask(A)).toEqual(world.query(a));
  expect(ask(A, B)).toEqual(world.query(a, b));
  expect(ask(A, bitecs.Not(B, C))).toEqual(world.query(a, Not(b, c)));
  expect(ask(bitecs.Or(B, C))).toEqual(world.query(Or(b, c)));
  expect(sorted(bitecs.getAllEntities(world.bitecs))).toEqual(world.query());
  for (const entity of world.query()) {
    const held = [a, b, c, d].filter((kind) => world.has(entity, kind)).map((kind) => world.columns(kind));
    expect(new Set(bitecs.getEntityComponents(world.bitecs, entity))).toEqual(new Set(held));
    expect(bitecs.hasComponent(world.bitecs, entity, A)).toBe(world.has(entity, a));
  }
}

const everyKind = fc.shuffledSubarray(KINDS, { minLength: KINDS.length });

test('bitECS gives the world’s answers under churn and after a restore, and asking it changes no hash', () => {
  fc.assert(
    fc.property(ticks, ticks, ticks, everyKind, (first, detour, second, kinds) => {
      const world = play(newWorld(), first);
      const saved = world.snapshot();
      expectAgreementWithBitecs(world, kinds);
      expectAgreementWithBitecs(play(world, detour), kinds);
      world.restore(saved);
      expectAgreementWithBitecs(world, kinds);
      expectAgreementWithBitecs(play(world, second), kinds);
      expect(hashWorld(world)).toBe(hashWorld(play(newWorld(), [...first, ...second])));
    }),
  );
});

test('`Not` and `Or` choose what `has` would, while the dead are pooled', () => {
  fc.assert(
    fc.property(ticks, everyKind, (script, [a, b, c, d]) => {
      const world = newWorld();
      const where = (passes) => world.query().filter((entity) => passes((kind) => world.has(entity, kind)));
      for (const systems of script) {
        play(world, [systems]);
        expect(world.query(Not(a))).toEqual(where((has) => !has(a)));
        expect(world.query(a, Or(b, c), Not(d))).toEqual(where((has) => has(a) && (has(b) || has(c)) && !has(d)));
        expect(world.query(Or(a, b), Or(c, d))).toEqual(where((has) => (has(a) || has(b)) && (has(c) || has(d))));
      }
    }),
  );
});

test('a snapshot that does not fit is refused', () => {
  const large = newWorld();
  for (let i = 0; i < CAPACITY; i++) large.spawn();
  expect(() => new GameWorld({ capacity: 2 }).restore(large.snapshot())).toThrow('capacity of 2 entities');
});
