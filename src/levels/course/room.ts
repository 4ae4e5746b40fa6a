import { forward } from '../../ecs/math.ts';
import { buildCircleTree, forDiscsNear } from './circle-tree.ts';
import { blur, headingsOf, type Loop, wrap } from './loop.ts';

/** The share of its room that the road may take, which leaves a verge inside hairpins and between stretches. */
const ROOM_USED = 0.9;
/** The samples over which the road narrows for a tight place. */
const TAPER = 6;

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

/** Smooth half widths that stay within the room, so that no border folds or runs into another. */
export function halfWidthsWithin(room: Float64Array): Float64Array {
  const narrowestNearby = room.map((_, i) => {
    let least = Infinity;
    for (let other = i - TAPER; other <= i + TAPER; other++) least = Math.min(least, room[wrap(other, room.length)]);
    return least * ROOM_USED;
  });
  const tapered = blur(narrowestNearby, 2 * TAPER);
  return tapered.map((halfWidth, i) => Math.min(halfWidth, room[i] * ROOM_USED));
}
