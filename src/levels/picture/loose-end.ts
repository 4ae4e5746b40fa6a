import { hypot } from '../../ecs/index.ts';
import type { Spot } from './branches.ts';
import { isInk, type Mask } from './mask.ts';
import type { Region } from './regions.ts';

/** Ends closer than this share of the way between them face each other across a gap. */
const GAP_SHARE = 0.25;

/** The pixel of a figure that takes the most steps through ink to reach. */
function furthestFrom(mask: Mask, from: Spot): Spot & { steps: number } {
  const { width } = mask;
  const seen = new Uint8Array(mask.ink.length);
  let front = [from.y * width + from.x];
  for (let steps = 0; ; steps++) {
    const next: number[] = [];
    for (const pixel of front) {
      const column = pixel % width;
      const row = (pixel - column) / width;
      for (let y = row - 1; y <= row + 1; y++) {
        for (let x = column - 1; x <= column + 1; x++) {
          if (!isInk(mask, x, y) || seen[y * width + x]) continue;
          seen[y * width + x] = 1;
          next.push(y * width + x);
        }
      }
    }
    const last = front[front.length >> 1];
    if (next.length === 0) return { x: last % width, y: Math.floor(last / width), steps };
    front = next;
  }
}

/** Where a road that is no loop stops: the middle of its gap, or else one of its ends. */
export function findLooseEnd(mask: Mask, figure: Region): Spot {
  const one = furthestFrom(mask, figure);
  const other = furthestFrom(mask, one);
  const isGap = hypot(other.x - one.x, other.y - one.y) < GAP_SHARE * other.steps;
  return isGap ? { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 } : one;
}
