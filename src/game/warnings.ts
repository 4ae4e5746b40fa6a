// biome-ignore-all lint/style/noRestrictedGlobals: the clocks are watched here, and never read for the simulation.
// Warnings of slips in a plugin that throw nothing, and would otherwise go unnoticed.

import { listChoices } from '../ecs/index.ts';
import type { Game } from './game.ts';
import type { Catalogue } from './rules.ts';
import type { ScheduledSystem } from './schedule.ts';
import type { Probe } from './timeline.ts';

const FOR_A_CLOCK = 'Count time with world.tick.';

/**
 * Warns, once for each system, when it asks for something that will differ when its tick is run again.
 * The globals are replaced only from `before` to `after`. Another probe that reads the clock takes hold of it earlier.
 */
export function purityProbe(warn: (text: string) => void): Probe {
  const warned = new WeakSet<ScheduledSystem['system']>();
  let running: ScheduledSystem | undefined;

  const notice = (call: string, fix: string): void => {
    if (!running || warned.has(running.system)) return;
    warned.add(running.system);
    warn(`${running.id} calls ${call}, which breaks rewind and replays. ${fix}`);
  };
  const watched = (read: () => number, call: string, fix: string) => () => {
    notice(call, fix);
    return read();
  };

  // biome-ignore lint/nursery/noJsRestrictedProperties: kept to be put back, and never used by the simulation.
  const real = { random: Math.random, Date, now: performance.now };
  const dateNow = watched(Date.now, 'Date.now', FOR_A_CLOCK);
  const watching = {
    random: watched(real.random, 'Math.random', 'Use world.random().'),
    now: watched(real.now.bind(performance), 'performance.now', FOR_A_CLOCK),
    Date: new Proxy(Date, {
      get: (target, key) => (key === 'now' ? dateNow : Reflect.get(target, key)),
      construct(target, values) {
        if (values.length === 0) notice('new Date', FOR_A_CLOCK);
        return Reflect.construct(target, values);
      },
    }),
  };

  const install = (globals: typeof real): void => {
    Math.random = globals.random;
    performance.now = globals.now;
    globalThis.Date = globals.Date;
  };
  return {
    before(system) {
      running = system;
      install(watching);
    },
    after() {
      running = undefined;
      install(real);
    },
  };
}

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
  const choices = `Use ${listChoices(known)}.`;
  return plugins.flatMap(({ name, optional, systems = [], mods = [] }) => {
    if (optional) return [];
    const wanted = new Set([...systems, ...mods].flatMap(({ scenes = [] }) => scenes));
    return [...wanted]
      .filter((scene) => !known.includes(scene))
      .map((scene) => `The plugin "${name}" names the scene "${scene}", which does not exist. ${choices}`);
  });
}
