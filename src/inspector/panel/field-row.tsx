import { useState } from 'preact/hooks';
import { InputError } from '../../ecs/index.ts';
import {
  editFor,
  type FieldAddress,
  type FieldKind,
  formatValue,
  isColor,
  parseValue,
  readField,
} from '../model/fields.ts';
import { Icon, IconButton, Switch } from './controls.tsx';
import { DraftInput } from './draft-input.tsx';
import { useInspected } from './inspected.ts';
import { Why } from './why.tsx';

export function FieldRow({ address, kind }: { address: FieldAddress; kind: FieldKind }) {
  const { inspection } = useInspected();
  const [problem, setProblem] = useState<string>();
  const { world } = inspection.game;
  const name = address.index === undefined ? address.field : `${address.field}[${address.index}]`;
  const label = `${address.owner}.${name}`;
  const value = readField(world, address);
  const isFollowed = inspection.isFollowing(address);

  const commit = (text: string): boolean => {
    try {
      inspection.edit(editFor(address, parseValue(text, kind, world)));
      setProblem(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
      return false;
    }
  };

  return (
    <div class="i-field">
      <button
        type="button"
        class="i-field-name"
        aria-label={`Why did ${label} change?`}
        title="Why did this change?"
        aria-expanded={isFollowed}
        onClick={() => inspection.follow(isFollowed ? undefined : address)}
      >
        <Icon name="graph" />
        <span>{name}</span>
      </button>
      <div class="i-value">
        {kind === 'color' && isColor(value) && <i class="i-swatch" style={{ background: formatValue(value, kind) }} />}
        {kind === 'boolean' ? (
          <Switch label={label} isOn={value === true} onChange={(isOn) => inspection.edit(editFor(address, isOn))} />
        ) : (
          <DraftInput
            class={`i-${kind}`}
            label={label}
            shown={formatValue(value, kind)}
            isNumber={kind === 'number'}
            isInvalid={problem !== undefined}
            onCommit={commit}
            onLeave={() => setProblem(undefined)}
          />
        )}
        {kind === 'entity' && typeof value === 'number' && (
          <IconButton
            icon="go"
            label={`Select ${inspection.names.labelOf(value)}`}
            onClick={() => inspection.select(value)}
          />
        )}
      </div>
      {problem && (
        <p class="i-problem" role="alert">
          {problem}
        </p>
      )}
      {isFollowed && inspection.trace && <Why trace={inspection.trace} kind={kind} />}
    </div>
  );
}
