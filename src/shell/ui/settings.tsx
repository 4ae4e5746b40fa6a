import { download } from '../download.ts';
import { importSavesFrom, pickFiles } from '../files.ts';
import { complain } from '../notices.ts';
import { askedQuality, chosenQuality, quality } from '../quality.ts';
import { changeSettings, QUALITIES, type Settings, settings } from '../saves/settings.ts';
import { toggleMute, toggleSettings } from '../transport.ts';
import { Choice, Slider, Switch } from './fields.tsx';
import { Button, Sheet } from './sheet.tsx';

export function SettingsScreen() {
  return (
    <Sheet title="Settings">
      <section>
        <h2>Sound</h2>
        <Volume label="Volume" name="volume" />
        <Volume label="Music" name="music" />
        <Switch label="Mute" value={settings.value.muted} onChange={toggleMute} />
      </section>
      <section>
        <h2>Picture</h2>
        <Choice
          label="Quality"
          value={chosenQuality.value}
          choices={['auto', ...QUALITIES] as const}
          onChange={chooseQuality}
        />
        {chosenQuality.value === 'auto' && (
          <p class="hint">Chosen by how fast frames are drawn: now {quality.value}.</p>
        )}
      </section>
      <section>
        <h2>Saves</h2>
        <p class="hint">Settings, scores, ghosts and your own levels stay in this browser.</p>
        <div class="commands">
          <Button onClick={() => downloadSaves().catch(complain)}>Export saves</Button>
          <Button onClick={() => pickFiles(importSavesFrom)}>Import saves…</Button>
        </div>
      </section>
      <footer>
        <Button primary onClick={toggleSettings}>
          Done
        </Button>
      </footer>
    </Sheet>
  );
}

function Volume({ label, name }: { label: string; name: 'volume' | 'music' }) {
  const value = settings.value[name];
  const onChange = (changed: number) => changeSettings(() => ({ [name]: changed }));
  return (
    <Slider live min={0} max={1} step={0.05} shown={`${Math.round(value * 100)}%`} {...{ label, value, onChange }} />
  );
}

function chooseQuality(chosen: Settings['quality']): void {
  askedQuality.value = undefined;
  changeSettings(() => ({ quality: chosen }));
}

async function downloadSaves(): Promise<void> {
  const { exportSaves } = await import('../saves/transfer.ts');
  download(await exportSaves());
}
