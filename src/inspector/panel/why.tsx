import { clamp, TICKS_PER_SECOND } from '../../ecs/index.ts';
import { type FieldKind, type FieldValue, formatValue } from '../model/fields.ts';
import type { Change, Trace } from '../model/trace.ts';
import { reveal } from './controls.tsx';
import { useInspected } from './inspected.ts';

const FEWEST_DIGITS = 5;
/** Enough to tell any two numbers apart. */
const MOST_DIGITS = 17;

interface Props {
  readonly trace: Trace;
  readonly kind: FieldKind;
}

/** A field's graph, and who changed it in the tick that led to the present. */
export function Why({ trace, kind }: Props) {
  const { inspection } = useInspected();
  const changes = trace.changesNow();
  const previous = trace.previousChange();
  return (
    <section ref={reveal} class="i-why" aria-label="Why did this change?">
      <Graph trace={trace} kind={kind} />
      <div class="i-why-title">
        <span>Changes in tick {inspection.game.world.tick}</span>
        {previous !== undefined && (
          <button type="button" class="i-link" onClick={() => inspection.seek(previous)}>
            Previous change
          </button>
        )}
      </div>
      <ol>
        {changes?.map((change) => {
          const [from, to] = toldApart(change, kind);
          return (
            <li key={change.system}>
              <b>{change.system ?? 'Edited by hand'}</b> <span class="i-dim">{from} → </span>
              <span class={`i-${kind}`}>{to}</span>
            </li>
          );
        })}
        {!changes?.length && <li class="i-dim">{changes ? 'Nothing changed it.' : 'Running the tick again…'}</li>}
      </ol>
    </section>
  );
}

function toldApart({ from, to }: Change, kind: FieldKind, digits = FEWEST_DIGITS): string[] {
  const texts = [from, to].map((value) => formatValue(value, kind, digits));
  return texts[0] === texts[1] && digits < MOST_DIGITS ? toldApart({ from, to }, kind, digits + 1) : texts;
}

/** The curve runs from 0 to 100 in the drawing's units, with this much room above and below. */
const MARGIN = 8;

/** Dragging over it moves through time. */
function Graph({ trace, kind }: Props) {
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
