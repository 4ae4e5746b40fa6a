import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, pickFiles } from '../../render/index.ts';
import { takeFiles } from '../files.ts';
import type { LevelDetails } from '../saves/levels.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';
import { IconButton } from './icon.tsx';
import { KeepButton } from './sharing.tsx';

const LONGEST_NAME = 80;

interface Listed extends LevelDetails {
  readonly name: string;
}

/** The levels that the player has brought to this scene. Choosing the one in use goes back to the scene's own. */
export function LevelList({ open, label }: { open: Session; label: string }) {
  const app = useApp();
  const [levels, setLevels] = useState<readonly Listed[]>([]);
  useEffect(() => {
    const saved = app.ownLevels.savedFor(open);
    const describe = async (name: string) => ({ name, ...(await saved.details(name)) });
    void saved.names().then(async (names) => setLevels(await Promise.all(names.map(describe))));
  }, [open, open.revision.value]);
  return (
    <section>
      <h2>Your own {label}</h2>
      <ul class="levels">
        {levels.map((level) => (
          <LevelRow key={level.name} open={open} level={level} />
        ))}
      </ul>
      <div class="bring">
        <Button onClick={() => pickFiles((files) => takeFiles(app, files))}>Open a file…</Button>
        <KeepButton open={open} />
        <p>or drop or paste it</p>
      </div>
    </section>
  );
}

function LevelRow({ open, level: { name, thumbnail } }: { open: Session; level: Listed }) {
  const { ownLevels, notices } = useApp();
  const [isRenaming, setRenaming] = useState(false);
  const isInUse = name === open.level?.name && !open.challenge;
  const choose = () => ownLevels.choose(open, isInUse ? undefined : name).catch(notices.showError);
  const rename = (typed: string): void => {
    setRenaming(false);
    if (typed && typed !== name) ownLevels.rename(open, name, typed).catch(notices.showError);
  };
  return (
    <li>
      {isRenaming ? (
        <NameField name={name} onDone={rename} />
      ) : (
        <button type="button" aria-pressed={isInUse} onClick={choose}>
          {thumbnail && (
            <svg viewBox={`0 0 ${thumbnail.width} ${thumbnail.height}`} aria-hidden="true">
              <path d={thumbnail.path} stroke-width={thumbnail.stroke} />
            </svg>
          )}
          <span>{name}</span>
        </button>
      )}
      <IconButton icon="rename" label={`Rename ${name}`} onClick={() => setRenaming(true)} />
      <IconButton
        icon="delete"
        label={`Delete ${name}`}
        onClick={() => ownLevels.remove(open, name).catch(notices.showError)}
      />
    </li>
  );
}

/** Enter or leaving it keeps what was typed, and Esc the old name. */
function NameField({ name, onDone }: { name: string; onDone(typed: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!field.current || !['Enter', 'Escape'].includes(event.key)) return;
    event.stopPropagation();
    if (event.key === 'Escape') field.current.value = name;
    field.current.blur();
  };
  return (
    <input
      ref={field}
      type="text"
      aria-label="Name"
      maxLength={LONGEST_NAME}
      defaultValue={name}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim().replaceAll('/', '-'))}
    />
  );
}
