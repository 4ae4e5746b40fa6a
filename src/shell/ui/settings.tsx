import { useEffect, useState } from 'preact/hooks';
import { Button, download, pickFiles } from '../../render/index.ts';
import type { App } from '../app.ts';
import { importSavesFrom } from '../files.ts';
import { QUALITIES } from '../saves/settings.ts';
import type { Alternative } from '../saves/transfer.ts';
import { useApp } from './context.ts';
import { Choice, Slider, Switch } from './fields.tsx';
import { Sheet } from './sheet.tsx';

const transfer = () => import('../saves/transfer.ts');

export function SettingsScreen() {
  const app = useApp();
  const { settings, quality, toggleMute, toggleSettings } = app;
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
          value={quality.chosen.value}
          choices={['auto', ...QUALITIES] as const}
          onChange={(chosen) => quality.choose(chosen)}
        />
        {quality.chosen.value === 'auto' && (
          <p class="hint">Chosen by how fast frames are drawn: now {quality.current.value}.</p>
        )}
      </section>
      <section>
        <h2>Saves</h2>
        <p class="hint">Settings, scores, ghosts and your own levels stay in this browser.</p>
        <div class="commands">
          <Button onClick={() => downloadSaves(app).catch(app.notices.showError)}>Export saves</Button>
          <Button onClick={() => pickFiles(([file]) => importSavesFrom(app, file))}>Import saves…</Button>
        </div>
        <Alternatives />
      </section>
      <footer>
        <Button primary onClick={toggleSettings}>
          Done
        </Button>
      </footer>
    </Sheet>
  );
}

/** What an import has set aside, and the way to bring it back. */
function Alternatives() {
  const app = useApp();
  const { store, notices } = app;
  const [listed, setListed] = useState<readonly Alternative[]>([]);
  // An import and a swap each end with a notice.
  useEffect(() => {
    transfer()
      .then(({ listAlternatives }) => listAlternatives(store))
      .then(setListed, () => {});
  }, [notices.shown.value]);

  const titleOf = ({ key }: Alternative) => key.split('/').slice(1, 3).join(' ');
  async function use(alternative: Alternative): Promise<void> {
    await (await transfer()).bringBack(store, alternative);
    await app.session?.reloadSaves();
    notices.inform(`The other ${titleOf(alternative)} is in use now.`);
  }
  return listed.map((each) => (
    <div class="field" key={each.setAsideKey}>
      <span>Another {titleOf(each)}</span>
      <Button onClick={() => use(each).catch(notices.showError)}>Use it</Button>
    </div>
  ));
}

function Volume({ label, name }: { label: string; name: 'volume' | 'music' }) {
  const { settings } = useApp();
  const value = settings.value[name];
  const onChange = (changed: number) => settings.change(() => ({ [name]: changed }));
  return (
    <Slider live min={0} max={1} step={0.05} shown={`${Math.round(value * 100)}%`} {...{ label, value, onChange }} />
  );
}

async function downloadSaves({ store }: App): Promise<void> {
  download(await (await transfer()).exportSaves(store));
}
