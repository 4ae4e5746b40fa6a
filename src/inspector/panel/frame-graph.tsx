import { TICKS_PER_SECOND } from '../../ecs/math.ts';
import { FRAMES_KEPT, type FrameTime } from '../model/timings.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** The scale grows to this at most, so that one stall does not flatten all else. */
const LONGEST_MS = 12 * TICK_MS;

/** A bar for each frame, newest at the right, with the systems' part at its foot. */
export function FrameGraph({ frames }: { frames: readonly FrameTime[] }) {
  const longest = Math.max(2 * TICK_MS, ...frames.map(({ whole }) => whole));
  const top = Math.min(LONGEST_MS, Math.ceil(longest / TICK_MS) * TICK_MS);
  const offset = FRAMES_KEPT - frames.length;
  const bars = (part: keyof FrameTime) =>
    frames.map((frame, i) => `M${offset + i} ${top}v${-Math.min(top, frame[part]).toFixed(2)}h.75V${top}z`).join('');
  return (
    <div class="i-frames">
      <div class="i-graph">
        <svg viewBox={`0 0 ${FRAMES_KEPT} ${top}`} preserveAspectRatio="none" role="img" aria-label="Frame times">
          <path class="i-bars" d={bars('whole')} />
          <path class="i-bars-systems" d={bars('systems')} />
          <path class="i-target" d={`M0 ${top - TICK_MS}H${FRAMES_KEPT}`} />
        </svg>
        <div class="i-scale" aria-hidden="true">
          <span>{Math.round(top)} ms</span>
          <span>0</span>
        </div>
      </div>
      <p class="i-legend">
        <span class="i-key-frame">frame</span>
        <span class="i-key-systems">systems</span>
        <span class="i-key-target">60 fps</span>
      </p>
    </div>
  );
}
