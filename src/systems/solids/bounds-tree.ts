import { AXES, type Bounds, overlap, type Shape } from './shapes.ts';

/** A shape, and the room that it may take up in this tick. */
export interface Leaf extends Bounds {
  readonly shape: Shape;
}

/** Bounds within bounds. Unlike a grid, it suits a floor of 1,000 units beside a pebble, and a level that stands upright. */
export interface BoundsTree extends Bounds {
  readonly children: readonly (BoundsTree | Leaf)[];
}

const MOST_CHILDREN = 4;

export function treeOf(leaves: readonly Leaf[]): BoundsTree {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const leaf of leaves) {
    for (const axis of AXES) {
      if (leaf.min[axis] < min[axis]) min[axis] = leaf.min[axis];
      if (leaf.max[axis] > max[axis]) max[axis] = leaf.max[axis];
    }
  }
  if (leaves.length <= MOST_CHILDREN) return { min, max, children: leaves };

  const longest = AXES.reduce((a, b) => (max[b] - min[b] > max[a] - min[a] ? b : a));
  const sorted = leaves.toSorted((a, b) => a.shape[longest] - b.shape[longest]);
  const middle = sorted.length >> 1;
  return { min, max, children: [treeOf(sorted.slice(0, middle)), treeOf(sorted.slice(middle))] };
}

/** Adds the shapes whose room overlaps `bounds` to `found`. */
export function findInTree(tree: BoundsTree, bounds: Bounds, found: Shape[]): void {
  for (const child of tree.children) {
    if (!overlap(child, bounds)) continue;
    if ('shape' in child) found.push(child.shape);
    else findInTree(child, bounds, found);
  }
}
