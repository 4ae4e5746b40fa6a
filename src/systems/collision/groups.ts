import { addRun, type Runs } from '../../ecs/runs.ts';

/** The colliders that share a layer and a list of layers to hit. */
export interface Group {
  readonly layer: string;
  readonly hits: string;
  readonly layersHit: readonly string[];
  readonly runs: number[];
}

/** Pairs are only sought between groups that ask for each other, so a cloud of bullets costs nothing among itself. */
export function groupColliders(colliders: Runs, { layer, hits }: { layer: string[]; hits: string[] }): Group[] {
  const groups: Group[] = [];
  for (let run = 0; run < colliders.length; run += 2) {
    const to = colliders[run + 1];
    for (let from = colliders[run], next = from; from < to; from = next) {
      const itsLayer = layer[from];
      const itsHits = hits[from];
      while (next < to && layer[next] === itsLayer && hits[next] === itsHits) next++;
      addRun(groupFor(groups, itsLayer, itsHits).runs, from, next);
    }
  }
  return groups;
}

function groupFor(groups: Group[], layer: string, hits: string): Group {
  for (const group of groups) if (group.layer === layer && group.hits === hits) return group;
  const group = { layer, hits, layersHit: hits.split(' ').filter(Boolean), runs: [] };
  groups.push(group);
  return group;
}
