import type { Game } from '../game/index.ts';

/** How a game's rules differ from its scene's plain ones, as in "barriers=false, with drag". Each variant has its own records. */
export function variantOf({ rules, world }: Game): string {
  const { options, plugins, owner, systems, contributions } = rules;
  const changed = options.filter((each) => each.separatesRecords && world.option(each) !== each.default);
  const mods = plugins.filter(
    (plugin) =>
      plugin !== owner &&
      (systems.some((each) => each.plugin === plugin.name) ||
        contributions.some((each) => each.plugin === plugin && changesRules(each.contribution))),
  );
  return [
    ...changed.map((each) => `${each.name}=${world.option(each)}`),
    ...mods.map(({ name }) => `with ${name}`),
  ].join(', ');
}

function changesRules(contribution: object): boolean {
  return 'setup' in contribution || 'disable' in contribution;
}
