// A game as the URL and `arcade.open` name it.

import { parseOptions, type Rules } from '../game/index.ts';
import { option, parseOption, type Quality } from '../plugin/index.ts';
import type { Keys } from './platform.ts';
import { QUALITIES } from './saves/settings.ts';
import type { Session } from './session.ts';

const WITH = 'arcade.with';
const LEVEL = 'arcade.level';
const OWN_KEYS = ['scene', 'seed', 'autopilot', 'quality', 'inspect', WITH, LEVEL];
const QUALITY = option('quality', { default: 'medium', choices: QUALITIES });

interface PageKeys {
  readonly autopilot: boolean;
  readonly paused: boolean;
  readonly inspect: boolean;
  readonly quality?: Quality;
  /** The optional plugins to use, in place of those that are on in the menu. */
  readonly with?: readonly string[];
  /** The name of one of the player's saved levels. */
  readonly level?: string;
}

/** Throws an `InputError` for a bad value. */
export function readPageKeys(keys: Keys): PageKeys {
  const flag = (name: string) => parseOption(option(name, { default: false }), keys[name] ?? false) as boolean;
  return {
    autopilot: flag('autopilot'),
    paused: flag('paused'),
    inspect: flag('inspect'),
    quality: keys.quality === undefined ? undefined : (parseOption(QUALITY, keys.quality) as Quality),
    with: keys[WITH] === undefined ? undefined : String(keys[WITH]).split(',').filter(Boolean),
    level: keys[LEVEL] === undefined ? undefined : String(keys[LEVEL]),
  };
}

/** Those of the keys that are the scene's options. Any other is passed over. */
export function optionsAmong(keys: Keys, rules: Rules): Keys {
  return Object.fromEntries(
    rules.options.filter(({ name }) => Object.hasOwn(keys, name)).map(({ name }) => [name, keys[name]]),
  );
}

/** Those of the keys that the scene's options take. A plugin may have changed since they were saved. */
export function optionsThatFit(keys: Keys, rules: Rules): Keys {
  const fits = ([name, value]: [string, unknown]): boolean => {
    try {
      return name in parseOptions(rules, { [name]: value });
    } catch {
      return false;
    }
  };
  return Object.fromEntries(Object.entries(keys).filter(fits));
}

/** The query that opens this game again or, without one, the menu. Keys that are not its to say stay from `before`. */
export function queryOf(
  open: Session | undefined,
  page: Pick<PageKeys, 'quality' | 'inspect'>,
  before: Keys = {},
): string {
  const own = [...OWN_KEYS, ...(open?.game.rules.options.map(({ name }) => name) ?? [])];
  const kept = Object.entries(before).filter(([key]) => !own.includes(key));
  const entries = [
    ...(open ? gameEntries(open) : []),
    ...kept.map(([key, value]) => (value ? [key, String(value)] : [key])),
  ];
  if (page.quality) entries.push(['quality', page.quality]);
  if (page.inspect) entries.push(['inspect']);
  return entries.map((entry) => entry.map(encodeURIComponent).join('=')).join('&');
}

function gameEntries({ game, with: plugins, level }: Session): string[][] {
  const { rules, world, autopilot } = game;
  const changed = rules.options.filter((each) => world.option(each) !== each.default);
  return [
    ['scene', rules.scene.name],
    ['seed', String(world.seed)],
    ...changed.map((each) => [each.name, String(world.option(each))]),
    ...(autopilot ? [['autopilot']] : []),
    ...(plugins.length > 0 ? [[WITH, plugins.join(',')]] : []),
    ...(level ? [[LEVEL, level.name]] : []),
  ];
}
