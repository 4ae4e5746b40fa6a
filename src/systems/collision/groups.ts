import type { Entity } from '../../ecs/component.ts';

/** The colliders that share a layer and a list of layers to hit. */
export interface Group {
  readonly layer: string;
  readonly hits: string;
  readonly layersHit: readonly string[];
  readonly entities: Entity[];
}

/** Pairs are only sought between groups that ask for each other, so a cloud of bullets costs nothing among itself. */
export function groupColliders(colliders: readonly Entity[], columns: { layer: string[]; hits: string[] }): Group[] {
  const groups: Group[] = [];
  let group: Group | undefined;
  for (let i = 0; i < colliders.length; i++) {
    const entity = colliders[i];
    const layer = columns.layer[entity];
    const hits = columns.hits[entity];
    if (group === undefined || group.layer !== layer || group.hits !== hits) group = groupFor(groups, layer, hits);
    group.entities.push(entity);
  }
  return groups;
}

function groupFor(groups: Group[], layer: string, hits: string): Group {
  for (const group of groups) if (group.layer === layer && group.hits === hits) return group;
  const group = { layer, hits, layersHit: hits.split(' '), entities: [] };
  groups.push(group);
  return group;
}
