import type { Entity } from '../../ecs/component.ts';
import type { GameWorld, Snapshot } from '../../ecs/game-world.ts';
import { scratchWorld } from '../scratch.ts';
import type { Divergence } from '../timeline.ts';

/** Values by a name that reads as the subject of a sentence. */
type Facts = ReadonlyMap<string, unknown>;

/** Names one value in which the two sides differ: a resource's if there is one, or else the lowest entity's. */
export function firstDifference({ played, recorded }: Divergence, like: GameWorld): string {
  const worlds = [played, recorded].map((snapshot) => worldAt(snapshot, like));
  const compareBy = (factsOf: (world: GameWorld) => Facts) => compare(factsOf(worlds[0]), factsOf(worlds[1]));
  const end = Math.max(...worlds.map(({ entities }) => entities.slots.end));

  let found = compareResources(worlds[0], worlds[1]);
  for (let entity = 1; !found && entity < end; entity++) found = compareBy((world) => entityFacts(world, entity));
  return found ?? 'other random numbers were drawn';
}

function worldAt(snapshot: Snapshot, like: GameWorld): GameWorld {
  const world = scratchWorld(like);
  world.restore(snapshot);
  return world;
}

function compare(played: Facts, recorded: Facts): string | undefined {
  const name = [...recorded.keys(), ...played.keys()].find((each) => !Object.is(played.get(each), recorded.get(each)));
  return name && `${name} is ${played.get(name) ?? 'absent'}, and was recorded as ${recorded.get(name) ?? 'absent'}`;
}

function compareResources(played: GameWorld, recorded: GameWorld): string | undefined {
  const all = new Map([...played.resources.held, ...recorded.resources.held]);
  for (const [name, { defaults }] of all) {
    for (const field in defaults) {
      // A resource that nobody has asked for yet holds its defaults.
      const [a, b] = [played, recorded].map(
        ({ resources }) => resources.held.get(name)?.values[field] ?? defaults[field],
      );
      const label = `${name}.${field}`;
      if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) {
        const isSame = a.length === b.length && a.every((number, i) => Object.is(number, b[i]));
        if (!isSame) return `${label} holds other numbers`;
      } else if (!Object.is(a, b)) {
        return compare(new Map([[label, a]]), new Map([[label, b]]));
      }
    }
  }
  return undefined;
}

function entityFacts(world: GameWorld, entity: Entity): Facts {
  const facts = new Map<string, unknown>();
  if (!world.isAlive(entity)) return facts;
  facts.set(`entity ${entity}`, 'alive');
  for (const store of world.entities.componentsOf(entity)) {
    facts.set(`${store.name} of entity ${entity}`, 'present');
    for (const field of store.fields) {
      facts.set(`${store.name}.${field.name} of entity ${entity}`, store.valueOf(field, entity));
    }
  }
  return facts.set(`the age of entity ${entity}`, world.age(entity));
}
