import { hypot } from '../../ecs/index.ts';
import { wrap } from '../course/loop.ts';
import { isInk, type Mask } from './mask.ts';
import { quantile } from './midline.ts';
import { distanceTo } from './outline.ts';
import { type Ring, roadOf } from './ring.ts';

/** The share of the band's width that is cleared, which leaves its outlines whole. */
const CLEARED = 0.75;
/** Where two outlines are joined by a start line, the road is at least this share of its usual width. */
const LEAST_WIDTH_AT_BAR = 0.4;

/** The points of the centre line of a hollow ring that lie on ink, in groups that follow each other. */
export function barsAcross(mask: Mask, { loop }: Ring): number[][] {
  const count = loop.x.length;
  const step = hypot(loop.x[1] - loop.x[0], loop.z[1] - loop.z[0]);
  const looks = Math.ceil(2 * step);
  const bars: number[][] = [];
  for (let i = 0; i < count; i++) {
    const next = (i + 1) % count;
    const at = (values: Float64Array, look: number) => values[i] + ((values[next] - values[i]) * look) / looks;
    if (!Array.from({ length: looks }, (_, look) => isInk(mask, at(loop.x, look), at(loop.z, look))).includes(true))
      continue;
    if (bars.at(-1)?.at(-1) !== i - 1) bars.push([]);
    bars[bars.length - 1].push(i);
  }
  return bars;
}

/** Whether the two lines of a hollow ring run into each other, as those of a curl do. */
export function isPinched(mask: Mask, ring: Ring): boolean {
  const { x, z, halfWidth } = ring.loop;
  const least = LEAST_WIDTH_AT_BAR * quantile(halfWidth, 0.5);
  return barsAcross(mask, ring).some((bar) => bar.some((i) => distanceTo(ring.outer, x[i], z[i]) < least));
}

/** The mask with one bar rubbed out, so that the band between the outlines runs all the way round. */
export function withoutBar(mask: Mask, ring: Ring, bar: number[]): Mask {
  const road = roadOf(ring);
  const ink = mask.ink.slice();
  for (const point of [wrap(bar[0] - 1, road.x.length), ...bar]) {
    const [middleX, middleY, radius] = [road.x[point], road.z[point], CLEARED * road.halfWidth[point]];
    for (let y = Math.ceil(middleY - radius); y < middleY + radius - 1; y++) {
      const reach = Math.sqrt(radius * radius - (y + 0.5 - middleY) * (y + 0.5 - middleY));
      ink.fill(0, y * mask.width + Math.ceil(middleX - reach), y * mask.width + Math.floor(middleX + reach));
    }
  }
  return { ...mask, ink };
}
