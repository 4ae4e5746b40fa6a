import { hypot } from '../../ecs/index.ts';
import { buildCircleTree, type CircleTree, nearestDisc } from '../course/circle-tree.ts';
import { isInk, type Mask } from './mask.ts';
import type { Region } from './regions.ts';

/** A closed chain of points in a picture, clockwise. As in a course, the picture's y is called z. */
export interface Outline {
  x: Float64Array;
  z: Float64Array;
  tree: CircleTree;
}

export function outlineThrough(x: Float64Array, z: Float64Array): Outline {
  return { x, z, tree: buildCircleTree(x, z) };
}

export function distanceTo({ x, z, tree }: Outline, fromX: number, fromZ: number): number {
  const nearest = nearestDisc(tree, fromX, fromZ);
  return hypot(x[nearest] - fromX, z[nearest] - fromZ);
}

/**
 * Walks clockwise round a patch of cells, from one that has none of the patch above it. `visit` gets each side on the
 * way, as the cell within and the step that leaves the patch.
 */
export function walkRound(
  first: { x: number; y: number },
  isWithin: (x: number, y: number) => boolean,
  joinsAtCorners: boolean,
  visit: (x: number, y: number, outX: number, outY: number) => void,
): void {
  let { x, y } = first;
  let [outX, outY] = [0, -1];
  do {
    visit(x, y, outX, outY);
    const aheadX = -outY;
    const aheadY = outX;
    const ahead = isWithin(x + aheadX, y + aheadY);
    if ((ahead || joinsAtCorners) && isWithin(x + aheadX + outX, y + aheadY + outY)) {
      x += aheadX + outX;
      y += aheadY + outY;
      outX = -aheadX;
      outY = -aheadY;
    } else if (ahead) {
      x += aheadX;
      y += aheadY;
    } else {
      outX = aheadX;
      outY = aheadY;
    }
  } while (x !== first.x || y !== first.y || outY !== -1);
}

const outlines = new WeakMap<Region, Outline>();

/** The outer edge of a region, with a point in the middle of each pixel's side. */
export function outlineOf(mask: Mask, region: Region): Outline {
  const outline = outlines.get(region) ?? traceOutline(mask, region);
  outlines.set(region, outline);
  return outline;
}

function traceOutline(mask: Mask, region: Region): Outline {
  const xs: number[] = [];
  const zs: number[] = [];
  walkRound(
    region,
    (x, y) => isInk(mask, x, y) === region.ink,
    region.ink,
    (x, y, outX, outY) => {
      xs.push(x + (1 + outX) / 2);
      zs.push(y + (1 + outY) / 2);
    },
  );
  return outlineThrough(new Float64Array(xs), new Float64Array(zs));
}
