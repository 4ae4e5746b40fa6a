import { type FieldKind, formatValue } from '../model/fields.ts';
import type { Change, Trace } from '../model/trace.ts';
import { reveal } from './controls.tsx';
import { Graph } from './graph.tsx';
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
