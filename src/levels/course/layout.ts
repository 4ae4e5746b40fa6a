import { hypot } from '../../ecs/index.ts';
import { crossingsOf, type Pass } from './bridges.ts';
import { buildCircleTree, nearestDisc } from './circle-tree.ts';
import { findContacts, findTangle, moveApart } from './contacts.ts';
import { type Loop, meanHalfWidth } from './loop.ts';
import { halfWidthsWithin, roomAround, smoothLoop } from './smooth.ts';

const SAMPLES_PER_WIDTH = 8;
/** A neck narrower than this share of the mean width is widened: scaling up for it would make the rest a plain. */
const LEAST_WIDTH_SHARE = 0.3;
/** With less room than this share of its width, the road runs into itself. */
const LEAST_ROOM_SHARE = 0.2;
/** Stretches that touch are moved apart in at most this many steps, and by at most this many road widths. */
const MOVING_ROUNDS = 12;
const FURTHEST_MOVE = 1.25;
/** A very long lap gets fewer steps, this many samples' worth in all, so that its refusal is quick. */
const MOST_MOVED_SAMPLES = 150_000;

/** A smooth loop whose stretches overlap only where they cross, or else the place where it runs into itself. */
export function layOut(
  rough: Loop,
  grain: number,
): { loop: Loop; crossings: [Pass, Pass][] } | { x: number; z: number } {
  const usual = meanHalfWidth(rough);
  const spacing = (2 * usual) / SAMPLES_PER_WIDTH;
  const halfWidth = rough.halfWidth.map((value) => Math.max(value, LEAST_WIDTH_SHARE * usual));
  const drawn = smoothLoop({ ...rough, halfWidth }, spacing, Math.max(usual / 2, grain));
  const rounds = Math.min(MOVING_ROUNDS, Math.ceil(MOST_MOVED_SAMPLES / drawn.x.length));
  let loop = drawn;
  for (let round = 0; ; round++) {
    const { x, z, halfWidth } = loop;
    const contacts = findContacts(loop);
    const { passes: crossings, areBridged } = crossingsOf(loop, contacts);
    const room = roomAround(loop, areBridged);
    const cramped = room.findIndex((value, i) => value < LEAST_ROOM_SHARE * Math.min(usual, halfWidth[i]));
    // A flat road that narrowing alone can fit stays where it was drawn.
    const isAsDrawn = round === 0 && cramped < 0 && crossings.length === 0;
    const tangle = isAsDrawn ? -1 : findTangle(loop, contacts);
    if (tangle >= 0) return { x: x[tangle], z: z[tangle] };
    const moved = isAsDrawn || round === rounds ? undefined : moveApart(loop, contacts);
    if (moved) {
      loop = smoothLoop(moved, spacing, usual / 2);
      continue;
    }
    const fault = cramped >= 0 || round === 0 ? cramped : findStray(loop, drawn, FURTHEST_MOVE * 2 * usual);
    if (fault >= 0) return { x: x[fault], z: z[fault] };
    return { loop: { x, z, halfWidth: halfWidthsWithin(room, halfWidth) }, crossings };
  }
}

/** The first sample of a loop that is further than `limit` from the one that was drawn, or -1. */
function findStray({ x, z }: Loop, drawn: Loop, limit: number): number {
  const tree = buildCircleTree(drawn.x, drawn.z);
  return x.findIndex((_, i) => {
    const nearest = nearestDisc(tree, x[i], z[i]);
    return hypot(drawn.x[nearest] - x[i], drawn.z[nearest] - z[i]) > limit;
  });
}
