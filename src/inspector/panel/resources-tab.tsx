import { useState } from 'preact/hooks';
import type { NumberArray } from '../../ecs/index.ts';
import { kindOf } from '../model/fields.ts';
import { IconButton, Section } from './controls.tsx';
import { DraftInput, ifWholeNumber } from './draft-input.tsx';
import { FieldRow } from './field-row.tsx';
import { useInspected } from './inspected.ts';

const PAGE = 8;

export function ResourcesTab() {
  const { inspection } = useInspected();
  const held = [...inspection.game.world.resources.held].sort(([a], [b]) => a.localeCompare(b));
  if (held.length === 0) return <p class="i-empty">This world holds no resources.</p>;
  return (
    <div class="i-scroll">
      {held.map(([owner, { values }]) => (
        <Section key={owner} title={owner}>
          {Object.entries(values).map(([field, value]) =>
            ArrayBuffer.isView(value) ? (
              <ArrayRows key={field} owner={owner} field={field} numbers={value} />
            ) : (
              <FieldRow key={field} address={{ owner, field }} kind={kindOf(field, value)} />
            ),
          )}
        </Section>
      ))}
    </div>
  );
}

/** A page of a typed array's elements. */
function ArrayRows({ owner, field, numbers }: { owner: string; field: string; numbers: NumberArray }) {
  const [wanted, setWanted] = useState(0);
  const first = Math.max(0, Math.min(wanted, numbers.length - PAGE));
  const indices = Array.from({ length: Math.min(PAGE, numbers.length) }, (_, i) => first + i);
  const goTo = ifWholeNumber(setWanted);
  return (
    <>
      <div class="i-array">
        <span>{field}</span>
        <span class="i-dim">
          {numbers.constructor.name}({numbers.length})
        </span>
        {numbers.length > PAGE && (
          <>
            <IconButton icon="back" label={`Earlier elements of ${field}`} onClick={() => setWanted(first - PAGE)} />
            <DraftInput label={`First element of ${field} shown`} shown={String(first)} isNumber onCommit={goTo} />
            <IconButton icon="forward" label={`Later elements of ${field}`} onClick={() => setWanted(first + PAGE)} />
          </>
        )}
      </div>
      {indices.map((index) => (
        <FieldRow key={index} address={{ owner, field, index }} kind="number" />
      ))}
    </>
  );
}
