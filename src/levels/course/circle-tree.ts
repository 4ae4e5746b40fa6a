import { hypot } from '../../ecs/index.ts';

/**
 * Bounding circles over a chain of discs, as a binary heap: node n holds nodes 2n and 2n + 1, and disc i is node
 * `leaves + i`. Neighbours in a chain lie close together, so the circles are tight without any sorting.
 */
export interface CircleTree {
  leaves: number;
  x: Float64Array;
  z: Float64Array;
  radius: Float64Array;
}

export function buildCircleTree(xs: Float64Array, zs: Float64Array, radii?: Float64Array): CircleTree {
  let leaves = 1;
  while (leaves < xs.length) leaves *= 2;
  const x = new Float64Array(2 * leaves);
  const z = new Float64Array(2 * leaves);
  // A node that holds nothing is infinitely far from everywhere.
  const radius = new Float64Array(2 * leaves).fill(-Infinity);
  x.set(xs, leaves);
  z.set(zs, leaves);
  radius.set(radii ?? new Float64Array(xs.length), leaves);
  for (let node = leaves - 1; node > 0; node--) {
    const first = 2 * node;
    const second = radius[first + 1] < 0 ? first : first + 1;
    x[node] = (x[first] + x[second]) / 2;
    z[node] = (z[first] + z[second]) / 2;
    radius[node] = hypot(x[first] - x[node], z[first] - z[node]) + Math.max(radius[first], radius[second]);
  }
  return { leaves, x, z, radius };
}

function gapTo(tree: CircleTree, node: number, x: number, z: number): number {
  return hypot(tree.x[node] - x, tree.z[node] - z) - tree.radius[node];
}

/** The disc whose rim is nearest to a point, or that holds it deepest. */
export function nearestDisc(tree: CircleTree, x: number, z: number): number {
  const waiting = [1];
  let nearest = 0;
  let smallestGap = Infinity;
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    let gap = gapTo(tree, node, x, z);
    while (gap < smallestGap && node < tree.leaves) {
      const firstGap = gapTo(tree, 2 * node, x, z);
      const secondGap = gapTo(tree, 2 * node + 1, x, z);
      node = firstGap <= secondGap ? 2 * node : 2 * node + 1;
      gap = Math.min(firstGap, secondGap);
      if (Math.max(firstGap, secondGap) < smallestGap) waiting.push(node ^ 1);
    }
    if (gap < smallestGap) {
      nearest = node - tree.leaves;
      smallestGap = gap;
    }
  }
  return nearest;
}

/** Calls `visit` with each disc that comes within `range` of a point. */
export function forDiscsNear(tree: CircleTree, x: number, z: number, range: number, visit: (disc: number) => void) {
  const search = (node: number): void => {
    if (gapTo(tree, node, x, z) > range) return;
    if (node >= tree.leaves) {
      visit(node - tree.leaves);
    } else {
      search(2 * node);
      search(2 * node + 1);
    }
  };
  search(1);
}
