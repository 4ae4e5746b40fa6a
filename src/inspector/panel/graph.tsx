import { clamp, TICKS_PER_SECOND } from '../../ecs/math.ts';
import { type FieldKind, type FieldValue, formatValue } from '../model/fields.ts';
import type { Trace } from '../model/trace.ts';
import { useInspected } from './inspected.ts';

/** The curve runs from 0 to 100 in the drawing's units, with this much room above and below. */
const MARGIN = 8;

interface Props {
  readonly trace: Trace;
  readonly kind: FieldKind;
}

/** Dragging over it moves through time. */
export function Graph({ trace, kind }: Props) {
  const { inspection } = useInspected();
  const { from, to } = trace.span;
  const length = Math.max(1, to - from);
  const values = Array.from({ length: to - from + 1 }, (_, i) => trace.valueAt(from + i));
  const levels = levelsOf(values, kind);
  const known = levels.filter(Number.isFinite);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const heightOf = (level: number) => (high > low ? (100 * (high - level)) / (high - low) : 50).toFixed(1);
  const curve = levels.map((level, i) => {
    if (!Number.isFinite(level)) return '';
    return Number.isFinite(levels[i - 1]) ? `L${i} ${heightOf(level)}` : `M${i} ${heightOf(level)}h0`;
  });
  const [lowest, highest] = [low, high].map((level) => formatValue(values[levels.indexOf(level)], kind, 4));
  const seconds = `${Number((length / TICKS_PER_SECOND).toFixed(1))} s`;
  const present = inspection.game.world.tick - from;

  const drag = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    const graph = event.currentTarget as Element;
    const { left, width } = graph.getBoundingClientRect();
    if (event.type === 'pointerdown') graph.setPointerCapture(event.pointerId);
    if (graph.hasPointerCapture(event.pointerId)) {
      inspection.seek(from + clamp((event.clientX - left) / width, 0, 1) * length);
    }
  };

  return (
    <div class="i-graph">
      <svg
        viewBox={`0 ${-MARGIN} ${length} ${100 + 2 * MARGIN}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Over ${seconds}, from ${lowest} to ${highest}`}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        <path class="i-grid" d={`M0 0H${length}M0 50H${length}M0 100H${length}`} />
        <path class="i-curve" d={curve.join('')} />
        <path class="i-cursor" d={`M${present} ${-MARGIN}V${100 + MARGIN}`} />
      </svg>
      <span class="i-length" aria-hidden="true">
        {seconds}
      </span>
      <div class="i-scale" aria-hidden="true">
        <span>{highest}</span>
        <span>{lowest}</span>
      </div>
    </div>
  );
}

/** Heights to draw at. Values that are no amounts get one each, in the order in which they appear. NaN is a gap. */
function levelsOf(values: readonly FieldValue[], kind: FieldKind): number[] {
  if (kind === 'number' || kind === 'boolean') return values.map(Number);
  const distinct = [...new Set(values)].filter((value) => value !== undefined);
  return values.map((value) => (value === undefined ? Number.NaN : distinct.indexOf(value)));
}
