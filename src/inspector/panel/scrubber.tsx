import { useRef, useState } from 'preact/hooks';
import { formatTime } from '../../ecs/hud.ts';
import { TICKS_PER_SECOND } from '../../ecs/math.ts';
import { isFaultSwitch } from '../../game/edits.ts';
import { type Span, spanAround } from '../model/span.ts';
import { useInspected } from './inspected.ts';

const MINUTE = 60 * TICKS_PER_SECOND;
/** Marks are drawn in a box this wide, so those that fall on one step of it are drawn once. */
const MARK_STEPS = 400;

/** The timeline: all of history or one minute of it, with marks for keyframes, edits and faults. */
export function Scrubber() {
  const { inspection } = useInspected();
  const { timeline, game } = inspection;
  const { tick } = game.world;
  const [isZoomed, setZoomed] = useState(false);
  const whole = { from: timeline.start, to: timeline.journal.end };
  const shown = useRef<Span>(whole);
  shown.current = isZoomed ? spanAround(tick, MINUTE, whole, shown.current) : whole;
  const { from, to } = shown.current;

  const shareOf = (at: number) => (to > from ? (at - from) / (to - from) : 1);
  const marks = (ticks: number[]) => {
    const steps = ticks.filter((at) => at >= from && at <= to).map((at) => Math.round(shareOf(at) * MARK_STEPS));
    return [...new Set(steps)].map((step) => `M${step} 0v1`).join('');
  };
  const edits = [...timeline.journal.edits];
  const faults = edits.filter(([, made]) => made.some(isFaultSwitch)).map(([at]) => at);
  if (timeline.divergence) faults.push(timeline.divergence.played.tick);

  return (
    <div class="i-scrubber">
      <div class="i-track" style={{ '--played': shareOf(tick) }}>
        <svg viewBox={`0 0 ${MARK_STEPS} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path class="i-mark-keyframe" d={marks(timeline.keyframes.all.map(({ snapshot }) => snapshot.tick))} />
          <path class="i-mark-edit" d={marks(edits.map(([at]) => at))} />
          <path class="i-mark-fault" d={marks(faults)} />
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Tick ${tick}, ${formatTime(tick)}`}
          min={from}
          max={to}
          value={tick}
          onPointerDown={() => inspection.pause()}
          onInput={(event) => inspection.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      {whole.to - whole.from > MINUTE && (
        <button
          type="button"
          class="i-button"
          title="Show one minute of the timeline"
          aria-pressed={isZoomed}
          onClick={() => setZoomed(!isZoomed)}
        >
          1 min
        </button>
      )}
    </div>
  );
}
