import { useEffect, useState } from 'preact/hooks';
import { pickFiles } from '../files.ts';
import { relaunch } from '../navigation.ts';
import { complain } from '../notices.ts';
import type { Session } from '../play/session.ts';
import { forgetLevel, listLevels, loadLevel } from '../saves/levels.ts';
import { IconButton } from './icon.tsx';
import { Button } from './sheet.tsx';

/** The levels that the player has brought to this scene. Choosing the one in use goes back to the scene's own. */
export function OwnLevels({ open, label }: { open: Session; label: string }) {
  const scene = open.game.rules.scene.name;
  const [names, setNames] = useState<readonly string[]>([]);
  const refresh = () => listLevels(scene).then(setNames);
  useEffect(() => void refresh(), [open]);

  const inUse = open.origin.level?.name;
  const choose = async (name: string) => relaunch({ level: name === inUse ? undefined : await loadLevel(scene, name) });
  return (
    <section>
      <h2>Your own {label}</h2>
      <ul class="levels">
        {names.map((name) => (
          <li key={name}>
            <button type="button" aria-pressed={name === inUse} onClick={() => choose(name).catch(complain)}>
              {name}
            </button>
            <IconButton icon="close" label={`Delete ${name}`} onClick={() => forgetLevel(scene, name).then(refresh)} />
          </li>
        ))}
      </ul>
      <div class="bring">
        <Button onClick={pickFiles}>Open a file…</Button>
        <p>or drop or paste it</p>
      </div>
    </section>
  );
}
