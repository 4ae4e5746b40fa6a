import { kindOf } from '../model/fields.ts';
import { type Selection, targetOf } from '../model/selection.ts';
import { Button, count, IconButton, Section } from './controls.tsx';
import { FieldRow } from './field-row.tsx';
import { useInspected } from './inspected.ts';

interface Props {
  readonly selection: Selection;
}

export function EntityDetails({ selection, name }: Props & { name: string }) {
  const { inspection } = useInspected();
  const { entity, game, names } = inspection;
  const isThere = entity !== undefined;
  const destroy = () => inspection.edit({ kind: 'destroy', ...targetOf(selection) });
  return (
    <section class="i-details" aria-label="Selected entity">
      <div class="i-title">
        <IconButton
          icon="list"
          class="i-to-list"
          label="Back to the list"
          onClick={() => inspection.select(undefined)}
        />
        <h2>
          {isThere ? names.kindOf(entity).name : name} <span class="i-id">#{selection.entity}</span>
        </h2>
        <span class="i-dim">{isThere && `${count(game.world.age(entity), 'tick')} old`}</span>
        {isThere && <AddComponent selection={selection} />}
        {isThere && <IconButton icon="trash" class="i-danger" label="Destroy the entity" onClick={destroy} />}
      </div>
      <div class="i-scroll">{isThere ? <Components selection={selection} /> : <Absence selection={selection} />}</div>
    </section>
  );
}

function Components({ selection }: Props) {
  const { inspection } = useInspected();
  const { stores } = inspection.game.world.entities;
  return inspection.names.kindOf(selection.entity).components.map((component) => {
    const fields = stores.get(component)?.fields ?? [];
    const remove = () => inspection.edit({ kind: 'remove', ...targetOf(selection), component });
    const aside = (
      <>
        {fields.length === 0 && <span class="i-badge">tag</span>}
        <IconButton icon="close" class="i-danger" label={`Remove ${component}`} onClick={remove} />
      </>
    );
    return (
      <Section key={component} title={component} aside={aside}>
        {fields.map(({ name, start }) => (
          <FieldRow key={name} address={{ of: selection, owner: component, field: name }} kind={kindOf(name, start)} />
        ))}
      </Section>
    );
  });
}

function AddComponent({ selection }: Props) {
  const { inspection } = useInspected();
  const { rules, world } = inspection.game;
  const held = inspection.names.kindOf(selection.entity).components;
  const declared = rules.declarations.filter(({ kind }) => kind === 'component').map(({ name }) => name);
  const addable = [...new Set([...declared, ...world.entities.stores.keys()])].filter((name) => !held.includes(name));
  const add = (select: HTMLSelectElement) => {
    inspection.edit({ kind: 'add', ...targetOf(selection), component: select.value });
    select.value = '';
    select.blur();
  };
  return (
    <select class="i-add" aria-label="Add a component" onChange={(event) => add(event.currentTarget)}>
      <option value="" hidden>
        Add…
      </option>
      {addable.sort().map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Absence({ selection }: Props) {
  const { inspection } = useInspected();
  const isUnborn = inspection.game.world.tick <= selection.born && inspection.game.isInPast;
  const firstTick = selection.born + 1;
  const isInReach = firstTick >= inspection.timeline.start && firstTick <= inspection.timeline.journal.end;
  return (
    <div class="i-empty">
      <p>{isUnborn ? 'It has not been spawned yet at this tick.' : 'It has been destroyed. Rewind, and it is back.'}</p>
      {isInReach && <Button label={`Go to tick ${firstTick}`} onClick={() => inspection.seek(firstTick)} />}
    </div>
  );
}
