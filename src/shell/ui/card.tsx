import { freshSeed, relaunch, showMenu } from '../navigation.ts';
import { complain } from '../notices.ts';
import type { Session } from '../play/session.ts';
import { resume } from '../transport.ts';
import { Commands } from './commands.tsx';
import { Controls } from './controls.tsx';
import { TextField } from './fields.tsx';
import { IconButton } from './icon.tsx';
import { OptionField } from './option-field.tsx';
import { OwnLevels } from './own-levels.tsx';
import { Button, Sheet } from './sheet.tsx';

/** Before play: the controls and the options, over the game at its first tick. */
export function Card({ open }: { open: Session }) {
  const { rules, world } = open.game;
  const { scene, options } = rules;
  const reseed = (seed: unknown) => relaunch({ seed }).catch(complain);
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
        <Button onClick={showMenu}>Menu</Button>
        <Button primary onClick={resume}>
          Play
        </Button>
      </footer>
    </Sheet>
  );
}
