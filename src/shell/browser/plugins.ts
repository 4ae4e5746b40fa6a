import found from 'virtual:plugin-files';
import type { Catalogue, Fault } from '../../game/index.ts';
import { pluginLoader } from '../../registry/index.ts';

/** Resolves to the plugins as they are now. In development, `onReload` gets them again after each saved change. */
export function findPlugins(onReload: (catalogue: Catalogue) => void): Promise<Catalogue> {
  const load = pluginLoader();
  const first = load(found);
  let newest = found;
  let queue: Promise<unknown> = first;

  import.meta.hot?.accept('virtual:plugin-files', (module) => {
    if (!module) return;
    const sources = module.default;
    newest = sources;
    const reload = async () => sources === newest && onReload(await load(sources));
    queue = queue.then(reload).catch(reportError);
  });
  return first;
}

/** Where a fault arose in a plugin's source, as `wind.ts:12`. Only the development server can tell. */
export async function placeOf({ stack }: Fault): Promise<string | undefined> {
  if (!import.meta.hot || !stack) return undefined;
  const answer = fetch('/@place', { method: 'POST', body: stack }).then((response) => response.text());
  return (await answer.catch(() => '')) || undefined;
}
