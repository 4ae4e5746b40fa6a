import type { GameWorld } from './game-world.ts';

/** Names a value in the world that is NaN, if there is one. */
export function findNaN({ entities, resources }: GameWorld): string | undefined {
  for (const store of entities.stores.values()) {
    for (const { name, cells } of store.fields) {
      if (!(cells instanceof Float64Array)) continue;
      for (let entity = 1, { end } = store; entity < end; entity++) {
        if (Number.isNaN(cells[entity]) && entities.isAlive(entity) && entities.holds(entity, store)) {
          return `${store.name}.${name} of entity ${entity}`;
        }
      }
    }
  }
  for (const [name, { values }] of resources.held) {
    for (const field in values) {
      const value = values[field];
      const isFloats = value instanceof Float64Array || value instanceof Float32Array;
      if (isFloats ? value.includes(Number.NaN) : Number.isNaN(value)) return `${name}.${field}`;
    }
  }
  return undefined;
}
