import { load } from 'virtual:babylon-inspector';
import { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { useState } from 'preact/hooks';
import { messageOf } from '../../ecs/index.ts';
import { Button, reveal } from './controls.tsx';
import { useInspected } from './inspected.ts';

/** The inspector and its peers. Left to itself, npm would take versions that need a newer engine. */
const PACKAGES = [
  'inspector',
  'addons',
  'gui',
  'gui-editor',
  'materials',
  'node-editor',
  'node-geometry-editor',
  'node-particle-editor',
  'node-render-graph-editor',
  'serializers',
];
const INSTALL_COMMAND = [
  'npm install --no-save',
  ...PACKAGES.map((name) => `"@babylonjs/${name}@9 - ${AbstractEngine.Version}"`),
].join(' ');
/** The page sizes the picture itself. */
const SETTINGS = { autoResizeEngine: false, themeMode: 'dark', disableTeachingMoments: true };

export function BabylonInspector() {
  const { viewport } = useInspected();
  const [state, setState] = useState<'idle' | 'loading' | 'missing'>('idle');
  const [problem, setProblem] = useState<string>();
  const isShown = viewport?.showsBabylonInspector;
  const open = async () => {
    setState(load ? 'loading' : 'missing');
    if (!load || !viewport) return;
    try {
      const { ShowInspector } = await load();
      viewport.openBabylonInspector((scene) => ShowInspector(scene, SETTINGS));
    } catch (error) {
      setProblem(`It could not be opened: ${messageOf(error)}`);
    }
    setState('idle');
  };
  return (
    <div class="i-block">
      <Button
        label={state === 'loading' ? 'Loading…' : `${isShown ? 'Close' : 'Open'} Babylon's inspector`}
        disabled={state === 'loading'}
        onClick={isShown ? () => viewport.babylonInspector?.dispose() : open}
      />
      {state === 'missing' && (
        <div role="status" ref={reveal}>
          <p>
            It is an optional package of about 600 MB. Install it in your project, and start the game with{' '}
            <code>npm start</code> or <code>babylon-arcade play</code>:
          </p>
          <code class="i-command">{INSTALL_COMMAND}</code>
        </div>
      )}
      {problem && (
        <p class="i-problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
