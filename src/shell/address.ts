// A game as the URL and `arcade.open` name it.
import { option, parseOption } from '../ecs/option.ts';
import type { Quality } from '../ecs/view.ts';
import { rulesFor } from '../game/rules.ts';
import { parseOptions } from '../game/settings.ts';
import type { Session } from './play/session.ts';
import { askedQuality } from './quality.ts';
import { QUALITIES, settings } from './saves/settings.ts';
import { catalogue, isInspecting } from './state.ts';

const WITH = 'arcade.with';
const LEVEL = 'arcade.level';
const OWN_KEYS = ['scene', 'seed', 'autopilot', 'quality', 'inspect', WITH, LEVEL];
const QUALITY = option('quality', { default: 'medium', choices: QUALITIES });

export type Keys = Readonly<Record<string, unknown>>;

export interface PageKeys {
  readonly autopilot: boolean;
  readonly paused: boolean;
  readonly inspect: boolean;
  readonly quality?: Quality;
  readonly with: readonly string[];
  /** The name of one of the player's saved levels. */
  readonly level?: string;
}

export function keysInAddress(): Keys {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** Throws an `InputError` for a bad value. */
export function readPageKeys(keys: Keys): PageKeys {
  const flag = (name: string) => parseOption(option(name, { default: false }), keys[name] ?? false) as boolean;
  return {
    autopilot: flag('autopilot'),
    paused: flag('paused'),
    inspect: flag('inspect'),
    quality: keys.quality === undefined ? undefined : (parseOption(QUALITY, keys.quality) as Quality),
    with: keys[WITH] === undefined ? settings.value.plugins : String(keys[WITH]).split(',').filter(Boolean),
    level: keys[LEVEL] === undefined ? undefined : String(keys[LEVEL]),
  };
}

/** Those of the keys that are the scene's options. Any other is passed over. */
export function optionsAmong(keys: Keys, scene: string, plugins: readonly string[]): Keys {
  const { options } = rulesFor(catalogue.value, scene, plugins);
  return Object.fromEntries(
    options.filter(({ name }) => Object.hasOwn(keys, name)).map(({ name }) => [name, keys[name]]),
  );
}

/** Those of the keys that the scene's options take. A plugin may have changed since they were saved. */
export function optionsThatFit(keys: Keys, scene: string, plugins: readonly string[]): Keys {
  const rules = rulesFor(catalogue.value, scene, plugins);
  const fits = ([name, value]: [string, unknown]): boolean => {
    try {
      return name in parseOptions(rules, { [name]: value });
    } catch {
      return false;
    }
  };
  return Object.fromEntries(Object.entries(keys).filter(fits));
}

/** The URL that opens this game again or, without one, the menu. Keys that are not its to say stay from `before`. */
export function addressOf(open?: Session, before: Keys = {}): string {
  const own = [...OWN_KEYS, ...(open?.game.rules.options.map(({ name }) => name) ?? [])];
  const kept = Object.entries(before).filter(([key]) => !own.includes(key));
  const entries = [
    ...(open ? gameEntries(open) : []),
    ...kept.map(([key, value]) => (value ? [key, String(value)] : [key])),
  ];
  if (askedQuality.value) entries.push(['quality', askedQuality.value]);
  if (isInspecting.value) entries.push(['inspect']);
  const query = entries.map((entry) => entry.map(encodeURIComponent).join('=')).join('&');
  return location.pathname + (query && `?${query}`);
}

function gameEntries({ game, origin }: Session): string[][] {
  const { rules, world, autopilot } = game;
  const changed = rules.options.filter((each) => world.option(each) !== each.default);
  return [
    ['scene', rules.scene.name],
    ['seed', String(world.seed)],
    ...changed.map((each) => [each.name, String(world.option(each))]),
    ...(autopilot ? [['autopilot']] : []),
    ...(origin.with.length > 0 ? [[WITH, origin.with.join(',')]] : []),
    ...(origin.level ? [[LEVEL, origin.level.name]] : []),
  ];
}
