import type { Declaration } from '../ecs/declarations.ts';
import { listChoices } from '../ecs/errors.ts';
import type { Plugin, Scene, System } from '../ecs/plugin.ts';
import { appliesTo } from '../ecs/schedule.ts';

/** Each name that a plugin takes, in words. No two may be the same, within it or across plugins. */
export function namesTaken(plugin: Plugin, declarations: readonly Declaration[], scenes: readonly Scene[]): string[] {
  const ownScenes = plugin.scenes ?? [];
  const reached = [...ownScenes, ...scenes.filter((scene) => !ownScenes.some(({ name }) => name === scene.name))];
  return [
    `plugin name "${plugin.name}"`,
    ...ownScenes.map(({ name }) => `scene name "${name}"`),
    ...declarations.map(({ kind, name }) => `${kind} name "${name}"`),
    ...reached.flatMap((scene) => namesTakenIn(scene, plugin)),
  ];
}

function namesTakenIn(scene: Scene, plugin: Plugin): string[] {
  const own = plugin.scenes?.includes(scene) ? [scene] : [];
  const systems = [plugin, ...own].flatMap((holder) => holder.systems ?? []).filter((each) => appliesTo(each, scene));
  const contributions = [...own, ...(plugin.mods ?? []).filter((mod) => appliesTo(mod, scene))];
  return [
    ...systems.map(({ name }) => `system name "${plugin.name}/${name}"`),
    ...contributions.flatMap(({ actions = [], options = [] }) => [
      ...actions.map(({ name }) => `action name "${name}"`),
      ...options.map(({ name }) => `option name "${name}"`),
    ]),
  ].map((words) => `${words} in the scene "${scene.name}"`);
}

function systemsOf(plugin: Plugin): System[] {
  return [plugin, ...(plugin.scenes ?? [])].flatMap(({ systems }) => systems ?? []);
}

/** Says what is wrong if the plugin replaces or disables a system that none of `plugins` has. */
export function findUnknownTarget(plugin: Plugin, plugins: readonly Plugin[]): string | undefined {
  const ids = plugins.flatMap((owner) => systemsOf(owner).map(({ name }) => `${owner.name}/${name}`));
  const targets = [
    ...systemsOf(plugin).flatMap(({ replaces }) => (replaces ? [{ key: 'replaces', id: replaces }] : [])),
    ...(plugin.mods ?? []).flatMap(({ disable = [] }) => disable.map((id) => ({ key: 'disable', id }))),
  ];
  const unknown = targets.find(({ id }) => !ids.includes(id));
  if (!unknown) return undefined;
  const [owner] = unknown.id.split('/');
  const siblings = ids.filter((id) => id.startsWith(`${owner}/`));
  const choices =
    siblings.length > 0
      ? `Use ${listChoices(new Set(siblings))}.`
      : `Start it with ${listChoices(new Set(ids.map((id) => `${id.split('/')[0]}/`)))}.`;
  return `"${unknown.key}" names "${unknown.id}", which is no system. ${choices}`;
}
