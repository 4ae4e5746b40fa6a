import { encode } from './codec.ts';
import type { SavedKeyframe } from './schema.ts';

/**
 * The keyframes that fit into `room` bytes, spread evenly, or `undefined` if not even the first and last do.
 * Those at `reloads` go last, since no rules of today can make them again.
 */
export function thinToFit(
  keyframes: readonly SavedKeyframe[],
  room: number,
  reloads: readonly number[],
): SavedKeyframe[] | undefined {
  const kept = keyframes.map((keyframe) => ({ keyframe, tick: keyframe.tick, bytes: encode(keyframe).length }));
  while (kept.reduce((sum, { bytes }) => sum + bytes, 0) > room) {
    if (kept.length <= 2) return undefined;
    const span = kept[kept.length - 1].tick - kept[0].tick;
    const losses = kept.slice(1, -1).map(({ tick }, before) => {
      const gap = kept[before + 2].tick - kept[before].tick;
      return reloads.includes(tick) ? span + gap : gap;
    });
    kept.splice(1 + losses.indexOf(Math.min(...losses)), 1);
  }
  return kept.map(({ keyframe }) => keyframe);
}
