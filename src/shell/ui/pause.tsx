import { Button } from '../../render/index.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';
import { Controls } from './controls.tsx';
import { OptionField } from './options.tsx';
import { Commands, Sheet } from './sheet.tsx';

export function PauseScreen({ open }: { open: Session }) {
  const { resume, restart, showCard, toggleSettings, navigation } = useApp();
  void open.revision.value;
  const live = open.game.rules.options.filter((option) => option.live);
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
