import type { ComponentType } from 'preact';
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { InspectorHost } from '../host.ts';
import { Inspector, preferences } from '../inspector.ts';
import { IconButton } from './controls.tsx';
import { EntitiesTab } from './entities-tab.tsx';
import { keepFocusOffButtons, keepKeys, releaseFocus } from './focus.ts';
import { Inspected } from './inspected.ts';
import { OverlaysTab } from './overlays-tab.tsx';
import { ReplayTab } from './replay-tab.tsx';
import { ResourcesTab } from './resources-tab.tsx';
import { StatusLine } from './status-line.tsx';
import { SystemsTab } from './systems-tab.tsx';
import { TabList, tabId } from './tabs.tsx';
import { TimeBar } from './time-bar.tsx';

const TABS: Readonly<Record<string, ComponentType>> = {
  Entities: EntitiesTab,
  Resources: ResourcesTab,
  Systems: SystemsTab,
  Overlays: OverlaysTab,
  Replay: ReplayTab,
};

export function Panel({ host }: { host: InspectorHost }) {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const inspector = useMemo(() => new Inspector(host, () => redraw(undefined)), [host]);
  useLayoutEffect(() => () => inspector.dispose(), [inspector]);

  const { inspection, picture } = inspector;
  const Tab = TABS[preferences.tab];
  const choose = (name: string) => {
    preferences.tab = name;
    inspector.refresh();
  };
  // What a tab or the time bar remembers belongs to one game.
  const key = useMemo(() => ({}), [inspection]);

  return (
    <aside
      class="inspector"
      aria-label="Inspector"
      onKeyDown={keepKeys}
      onMouseDown={keepFocusOffButtons}
      onPointerUp={releaseFocus}
    >
      <div class="i-top">
        <TabList names={Object.keys(TABS)} chosen={preferences.tab} onChoose={choose} />
        <IconButton icon="close" label="Close the panel" onClick={() => host.close()} />
      </div>
      <Inspected.Provider value={inspection && { inspection, picture }}>
        <div class="i-body" role="tabpanel" aria-labelledby={tabId(preferences.tab)}>
          {inspection ? <Tab key={key} /> : <p class="i-empty">Open a game to inspect it.</p>}
        </div>
        {inspection && (
          <div class="i-bottom" key={key}>
            <TimeBar />
            <StatusLine />
          </div>
        )}
      </Inspected.Provider>
    </aside>
  );
}
