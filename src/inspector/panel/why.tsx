import { useLayoutEffect, useRef } from 'preact/hooks';
import { type FieldKind, formatValue } from '../model/fields.ts';
import type { Inspection } from '../model/inspection.ts';
import type { Change, Trace } from '../model/trace.ts';
import { Graph } from './graph.tsx';

const FEWEST_DIGITS = 5;
/** Enough to tell any two numbers apart. */
const MOST_DIGITS = 17;

interface Props {
  readonly inspection: Inspection;
  readonly trace: Trace;
  readonly kind: FieldKind;
}

/** A field's graph, and who changed it in the tick that led to the present. */
export function Why({ inspection, trace, kind }: Props) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), []);
  const changes = trace.changesNow();
  const previous = trace.previousChange();
  return (
    <section ref={box} class="i-why" aria-label="Why did this change?">
      <Graph inspection={inspection} trace={trace} kind={kind} />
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
