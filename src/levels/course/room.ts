import { forward } from '../../ecs/math.ts';
import { buildCircleTree, forDiscsNear } from './circle-tree.ts';
import { blur, headingsOf, type Loop, wrap } from './loop.ts';

/** The share of its room that the road may take, which leaves a verge inside hairpins and between stretches. */
const ROOM_USED = 0.92;
/** The samples over which the road narrows for a tight place. */
const TAPER = 3;

/**
 * The greatest half width that each point could have: the radius of the largest circle that touches the centre line
 * there and holds no other part of it. This one measure covers both tight bends and neighbouring stretches.
 */
export function roomAround(loop: Loop): Float64Array {
  const { x, z, halfWidth } = loop;
  const tree = buildCircleTree(x, z);
  return headingsOf(loop).map((heading, i) => {
    const ahead = forward(heading);
    let room = halfWidth[i] / ROOM_USED;
    forDiscsNear(tree, x[i], z[i], 2 * room, (other) => {
      const dx = x[other] - x[i];
      const dz = z[other] - z[i];
      const radius = (dx * dx + dz * dz) / (2 * Math.abs(dx * ahead.z - dz * ahead.x));
      if (radius < room) room = radius;
    });
    return room;
  });
}

/** Half widths that narrow gently to stay within the room, so that no border folds or runs into another. */
export function halfWidthsWithin(room: Float64Array, wanted: Float64Array): Float64Array {
  const excess = wanted.map((halfWidth, i) => halfWidth - room[i] * ROOM_USED);
  const mostNearby = excess.map((_, i) => {
    let most = 0;
    for (let other = i - TAPER; other <= i + TAPER; other++) most = Math.max(most, excess[wrap(other, room.length)]);
    return most;
  });
  const narrowing = blur(mostNearby, TAPER);
  return wanted.map((halfWidth, i) => Math.max(halfWidth - narrowing[i], Math.min(halfWidth, room[i]) / 2));
}
