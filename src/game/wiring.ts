// Slips that break nothing, and would otherwise go unnoticed: something is used, but was never connected.
import type { Catalogue } from '../ecs/catalogue.ts';
import { listChoices } from '../ecs/errors.ts';
import type { Game } from './game.ts';

/** Warns, once for each, of an action or an option that is read although no scene or mod lists it. */
export function watchWiring(game: Game, warn: (text: string) => void): void {
  const { world } = game;
  const warned = new Set<string>();
  const check = (kind: 'action' | 'option', name: string): void => {
    if (game.rules[`${kind}s`].some((listed) => listed.name === name) || warned.has(kind + name)) return;
    warned.add(kind + name);
    warn(`The ${kind} "${name}" is read, but no player can work it. Add it to the "${kind}s" of your scene or mod.`);
  };

  const input = world.input.bind(world);
  const option = world.option.bind(world);
  world.input = (action, seat) => {
    check('action', action.name);
    return input(action, seat);
  };
  world.option = (declared) => {
    check('option', declared.name);
    return option(declared);
  };
}

/** A warning for each scene that a system or a mod is meant for, and that no plugin has. */
export function unknownScenes({ plugins }: Catalogue): string[] {
  const known = plugins.flatMap(({ scenes = [] }) => scenes.map(({ name }) => name));
  return plugins
    .filter(({ optional }) => !optional)
    .flatMap(({ name, systems = [], mods = [] }) => {
      const wanted = new Set([...systems, ...mods].flatMap(({ scenes = [] }) => scenes));
      return [...wanted]
        .filter((scene) => !known.includes(scene))
        .map(
          (scene) =>
            `The plugin "${name}" names the scene "${scene}", which does not exist. Use ${listChoices(known)}.`,
        );
    });
}
