import { type Action, PAGE_KEYS } from '../ecs/action.ts';
import { InputError } from '../ecs/errors.ts';
import type { LevelSource } from '../ecs/level.ts';
import { type Option, parseOption } from '../ecs/option.ts';
import { type Contribution, type Mod, PHASES, type Plugin, type Scene, type System } from '../ecs/plugin.ts';
import { look, sky, sound } from './art-shapes.ts';
import {
  byName,
  type Check,
  callable,
  expecting,
  flag,
  type Keys,
  listOf,
  matching,
  number,
  oneOf,
  orFunction,
  shape,
  text,
  url,
} from './checks.ts';

/** The page's own keys in a URL, where options stand beside them. */
const RESERVED_OPTION = /^(scene|seed|autopilot|paused|inspect|quality|arcade\..*)$/;

const name = matching(/^[^/]+$/, 'a name without "/"');
const systemId = matching(/^[^/]+\/[^/]+$/, 'a system as "plugin/system"');
const keyCode = matching(/^[A-Z]\w+$/, 'the code of a key, such as "KeyA", "Space" or "ArrowUp"');
const freeKey = expecting(
  `none of the page’s own keys (${PAGE_KEYS.join(', ')})`,
  (code) => !PAGE_KEYS.includes(code as string),
);
const keys = listOf((code, path) => {
  keyCode(code, path);
  freeKey(code, path);
});
const optionValue = expecting('a number, a text, true or false', (value) => /^(num|str|boo)/.test(typeof value));
const immediate = expecting(
  'a function that is not async, since a tick cannot wait',
  (value) => typeof value === 'function' && value.constructor.name !== 'AsyncFunction',
);

const system = shape<System>(
  { name, phase: oneOf(PHASES), scenes: listOf(text), replaces: systemId, run: immediate },
  'name',
  'phase',
  'run',
);

const action = shape<Action>(
  {
    name: text,
    label: text,
    keys,
    seatKeys: listOf(keys),
    pad: listOf(
      matching(
        /^([abxy]|(look-)?(left|right|up|down)|(left|right)-(bumper|trigger))$/,
        'a gamepad control, such as "a", "left", "look-up" or "right-trigger"',
      ),
    ),
    touch: oneOf(['left', 'right', 'up', 'down', 'button', 'none']),
    pointer: oneOf(['x', 'y']),
  },
  'name',
  'keys',
  'seatKeys',
  'pad',
);

const optionKeys = shape<Option>(
  {
    name: text,
    label: text,
    default: optionValue,
    choices: listOf(optionValue),
    min: number,
    max: number,
    step: number,
    live: flag,
  },
  'name',
  'default',
);

const option: Check = (value, path) => {
  optionKeys(value, path);
  const declared = value as Option;
  if (RESERVED_OPTION.test(declared.name)) {
    throw new InputError(`${path} has a name that is reserved for the page's URL. Give the option another.`);
  }
  parseOption(declared, declared.default);
};

const contribution: Keys<Contribution> = {
  setup: immediate,
  capacity: orFunction(number),
  actions: listOf(action),
  options: listOf(option),
  hud: callable,
  debugLines: callable,
  view: callable,
};

const level = shape<LevelSource>(
  { label: text, file: orFunction(url), accepts: callable, read: callable },
  'label',
  'file',
  'read',
);

const scene = shape<Scene>(
  {
    name,
    ...contribution,
    title: text,
    description: text,
    picture: url,
    order: number,
    systems: listOf(system),
    seats: orFunction(number),
    level,
    sky,
    music: text,
    status: callable,
    results: callable,
    pilot: callable,
  },
  'name',
  'setup',
);

const mod = shape<Mod>({ scenes: listOf(text), disable: listOf(systemId), ...contribution });

const plugin = shape<Plugin>(
  {
    name,
    description: text,
    optional: flag,
    systems: listOf(system),
    scenes: listOf(scene),
    mods: listOf(mod),
    looks: byName(look),
    sounds: byName(sound),
  },
  'name',
);

/** A file's default export as a plugin. Throws an `InputError` that names the first thing to mend. */
export function checkPlugin(exported: unknown): Plugin {
  if (exported === undefined) {
    throw new InputError(
      "The file has no default export. Add `export default definePlugin({ name: '…' })`, " +
        'or start its name with _ if it is only a helper.',
    );
  }
  plugin(exported, 'plugin');
  return exported as Plugin;
}
