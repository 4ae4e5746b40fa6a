import type { Plugin, Scene } from '../../ecs/plugin.ts';
import { pickFiles } from '../files.ts';
import { launch, requestFor } from '../navigation.ts';
import { complain } from '../notices.ts';
import { changeSettings, settings } from '../saves/settings.ts';
import { menuScenes } from '../scenes.ts';
import { catalogue, session } from '../state.ts';
import { Switch } from './fields.tsx';
import { Button, useFirstFocus } from './sheet.tsx';

const ICON = new URL('../../../assets/page/icon.svg', import.meta.url).href;

export function Menu() {
  const optional = catalogue.value.plugins.filter((plugin) => plugin.optional);
  const demo = session.value?.game.rules.scene;
  return (
    <div class="screen menu" ref={useFirstFocus('.game')}>
      <header>
        <img class="logo" src={ICON} alt="" />
        <h1>
          Babylon <span>Arcade</span>
        </h1>
        <p class="now-playing">{demo && `Live demo: ${demo.title ?? demo.name}`}</p>
      </header>
      <nav aria-label="Games" class="games">
        {menuScenes.value.map((scene) => (
          <GameCard key={scene.name} scene={scene} />
        ))}
      </nav>
      <footer>
        <div class="bring">
          <Button onClick={pickFiles}>Open a file…</Button>
          <p>or drop a level or a replay anywhere</p>
        </div>
        {optional.length > 0 && (
          <fieldset class="plugins">
            <legend>Plugins</legend>
            {optional.map((plugin) => (
              <PluginSwitch key={plugin.name} plugin={plugin} />
            ))}
          </fieldset>
        )}
      </footer>
    </div>
  );
}

function GameCard({ scene }: { scene: Scene }) {
  const title = scene.title ?? scene.name;
  const choose = () => launch(requestFor(scene.name), { screen: 'card' }).catch(complain);
  return (
    <button type="button" class="game" onClick={choose}>
      {scene.picture ? (
        <img src={scene.picture.href} alt="" />
      ) : (
        <span class="monogram" aria-hidden="true" data-letter={[...title][0]} />
      )}
      <strong>{title}</strong>
      <small>{scene.description}</small>
    </button>
  );
}

function PluginSwitch({ plugin: { name, description } }: { plugin: Plugin }) {
  const turn = (isOn: boolean) =>
    changeSettings(({ plugins }) => ({
      plugins: [...plugins.filter((each) => each !== name), ...(isOn ? [name] : [])],
    }));
  return <Switch label={name} hint={description} value={settings.value.plugins.includes(name)} onChange={turn} />;
}
