import { useEffect, useState } from 'preact/hooks';
import { Button, pickFiles } from '../../render/index.ts';
import { takeFiles } from '../files.ts';
import { freshSeed } from '../navigation.ts';
import { forgetLevel, listLevels, loadLevel } from '../saves/levels.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';
import { Controls } from './controls.tsx';
import { OptionField, TextField } from './fields.tsx';
import { IconButton } from './icon.tsx';
import { Commands, Sheet } from './sheet.tsx';

/** Before play: the controls and the options, over the game at its first tick. */
export function Card({ open }: { open: Session }) {
  const { navigation, notices, resume } = useApp();
  void open.revision.value;
  const { rules, world } = open.game;
  const { scene, options } = rules;
  const reseed = (seed: unknown) => navigation.relaunch({ seed }).catch(notices.showError);
  return (
    <Sheet title={scene.title ?? scene.name} kind="card">
      {scene.description && <p class="lead">{scene.description}</p>}
      <div class="columns">
        <div>
          <Controls open={open} />
          <Commands open={open} />
        </div>
        <div>
          <section>
            <h2>Options</h2>
            {options.map((option) => (
              <OptionField key={option.name} open={open} option={option} />
            ))}
            <div class="seed">
              <TextField label="Seed" value={String(world.seed)} onChange={reseed} />
              <IconButton icon="shuffle" label="Another seed" onClick={() => reseed(freshSeed())} />
            </div>
          </section>
          {scene.level && <OwnLevels open={open} label={scene.level.label} />}
        </div>
      </div>
      <footer>
        <Button onClick={navigation.showMenu}>Menu</Button>
        <Button primary onClick={resume}>
          Play
        </Button>
      </footer>
    </Sheet>
  );
}

/** The levels that the player has brought to this scene. Choosing the one in use goes back to the scene's own. */
function OwnLevels({ open, label }: { open: Session; label: string }) {
  const app = useApp();
  const scene = open.game.rules.scene.name;
  const [names, setNames] = useState<readonly string[]>([]);
  const refresh = () => listLevels(app.store, scene).then(setNames);
  useEffect(() => void refresh(), [open]);

  const inUse = open.level?.name;
  const choose = async (name: string) =>
    app.navigation.relaunch({ level: name === inUse ? undefined : await loadLevel(app.store, scene, name) });
  return (
    <section>
      <h2>Your own {label}</h2>
      <ul class="levels">
        {names.map((name) => (
          <li key={name}>
            <button
              type="button"
              aria-pressed={name === inUse}
              onClick={() => choose(name).catch(app.notices.showError)}
            >
              {name}
            </button>
            <IconButton
              icon="close"
              label={`Delete ${name}`}
              onClick={() => forgetLevel(app.store, scene, name).then(refresh)}
            />
          </li>
        ))}
      </ul>
      <div class="bring">
        <Button onClick={() => pickFiles((files) => takeFiles(app, files))}>Open a file…</Button>
        <p>or drop or paste it</p>
      </div>
    </section>
  );
}

export function PauseScreen({ open }: { open: Session }) {
  const { resume, restart, showCard, toggleSettings, navigation } = useApp();
  const live = open.rules.options.filter((option) => option.live);
  return (
    <Sheet title="Paused" kind="card">
      <div class="columns">
        <div class="stack">
          <Button primary onClick={resume}>
            Resume
          </Button>
          <Button onClick={restart}>Restart</Button>
          <Button onClick={showCard}>New game…</Button>
          <Button onClick={toggleSettings}>Settings</Button>
          <Button onClick={navigation.showMenu}>Menu</Button>
          <Commands open={open} />
        </div>
        <div>
          <Controls open={open} />
          {live.length > 0 && (
            <section>
              <h2>Options</h2>
              {live.map((option) => (
                <OptionField key={option.name} open={open} option={option} />
              ))}
            </section>
          )}
        </div>
      </div>
    </Sheet>
  );
}
