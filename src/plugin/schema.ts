// What a plugin must look like, checked when it is loaded. Each message ends a sentence that begins with the place.
import * as v from 'valibot';
import { InputError, listChoices, messageOf } from '../ecs/index.ts';
import { type Action, PAGE_KEYS } from './action.ts';
import type { LevelSource } from './level.ts';
import type {
  ClothLook,
  CustomLook,
  Line,
  LinesLook,
  MeshData,
  MeshLook,
  ModelLook,
  ShapeLook,
  Sky,
  SpriteLook,
  WallsLook,
} from './looks.ts';
import { type Option, parseOption } from './option.ts';
import { type Mod, PHASES, type Plugin, type Scene, type System } from './plugin.ts';
import type { Tone, Voice } from './sounds.ts';

type Schema = v.GenericSchema;

/** The page's own keys in a URL, where options stand beside them. */
const RESERVED_OPTION = /^(scene|seed|autopilot|paused|inspect|quality|arcade\..*)$/;

function describe(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'an object' : String(value);
}

function mustBe(expected: string): (issue: { readonly input: unknown }) => string {
  return ({ input }) =>
    input === undefined ? `is missing. It must be ${expected}.` : `must be ${expected}, not ${describe(input)}.`;
}

const text = v.string(mustBe('a text'));
const number = v.number(mustBe('a number'));
const flag = v.boolean(mustBe('true or false'));
const callable = v.function(mustBe('a function'));
const url = v.instance(URL, mustBe("new URL('./file', import.meta.url)"));
const color = v.custom(Number.isInteger, mustBe('a colour as a number, such as 0xff8800'));
const anyObject = v.custom<Record<string, unknown>>(
  (value) => describe(value) === 'an object',
  mustBe('an object, as in {…}'),
);

const listOf = (item: Schema) => v.array(item, mustBe('a list, as in […]'));
const byName = (item: Schema) => v.pipe(anyObject, v.record(v.string(), item));
const oneOf = (...choices: string[]) => v.picklist(choices, mustBe(listChoices(choices)));
const orListOf = (item: Schema) => v.lazy((value) => (Array.isArray(value) ? listOf(item) : item));
const orFunction = (other: Schema) => v.lazy((value) => (typeof value === 'function' ? callable : other));
const matching = (pattern: RegExp, expected: string) =>
  v.pipe(v.string(mustBe(expected)), v.regex(pattern, mustBe(expected)));

/** An object with a schema for each key of a type, so that a key cannot be added to the API and forgotten here. */
function object<T>(keys: Record<keyof T, Schema>, ...required: (keyof T)[]): Schema {
  const schemas: Record<string, Schema> = keys;
  const entries = Object.entries(schemas).map(([key, each]) => [
    key,
    required.includes(key as keyof T) ? each : v.optional(each),
  ]);
  const unknownKey = (value: object) => Object.keys(value).find((key) => !Object.hasOwn(keys, key));
  return v.pipe(
    anyObject,
    v.check(
      (value) => unknownKey(value) === undefined,
      ({ input }) => `has the unknown key "${unknownKey(input)}". Use ${listChoices(Object.keys(keys))}.`,
    ),
    v.object(
      Object.fromEntries(entries),
      ({ path }) => v.safeParse(schemas[String(path?.[0].key)], undefined).issues?.[0].message ?? '',
    ),
  );
}

/** One of several kinds of object, each told by a key of its own. */
function kindOf(kinds: Readonly<Record<string, Schema>>): Schema {
  const keys = Object.keys(kinds);
  const none = v.never(`needs one of the keys ${listChoices(keys)}.`);
  const kindFor = (value: object) => kinds[keys.find((key) => key in value) ?? ''] ?? none;
  return v.lazy((value) => (v.is(anyObject, value) ? kindFor(value) : anyObject));
}

const numbers = v.lazy((value) => (ArrayBuffer.isView(value) ? v.unknown() : listOf(number)));
const point = v.looseObject({ x: number, y: v.optional(number), z: number }, mustBe('a point, as in { x: 1, z: 0 }'));
const line = object<Line>(
  { points: listOf(point), closed: flag, color, width: number, brightness: number, afterglow: number },
  'points',
);
const meshData = object<MeshData>(
  { positions: numbers, indices: numbers, normals: numbers, colors: numbers },
  'positions',
  'indices',
);

const look = kindOf({
  shape: object<ShapeLook>({
    shape: oneOf('box', 'sphere', 'cylinder', 'cone', 'gem', 'ring'),
    size: orListOf(number),
    color,
    glow: number,
  }),
  sprite: object<SpriteLook>({
    sprite: url,
    columns: number,
    rows: number,
    frames: listOf(number),
    ticksPerFrame: number,
    radius: orListOf(number),
    glow: flag,
    turns: flag,
    layer: number,
  }),
  model: object<ModelLook>({ model: url, files: byName(url), turn: number, fit: listOf(number), tinted: listOf(text) }),
  walls: object<WallsLook>({ walls: callable, inside: flag }),
  cloth: object<ClothLook>({ cloth: url, size: listOf(number), grid: listOf(number), unlit: flag }),
  lines: object<LinesLook>({ lines: orFunction(listOf(line)), wrap: number }),
  mesh: object<MeshLook>({ mesh: orFunction(meshData), color, glow: number }),
  painter: object<CustomLook>({ painter: callable, settings: v.unknown() }),
});

const wave = oneOf('sine', 'triangle', 'square', 'sawtooth', 'noise');
const tone = object<Tone>(
  { wave, pitch: number, slideTo: number, seconds: number, delay: number, volume: number, steady: flag },
  'wave',
  'pitch',
  'seconds',
);
const voice = object<Voice>({ wave, notes: text, volume: number }, 'wave', 'notes');

const sound = kindOf({
  tones: object({ tones: listOf(tone) }),
  voices: object({ voices: listOf(voice), stepsPerMinute: number }, 'stepsPerMinute'),
  file: object({ file: url }),
});

const name = matching(/^[^/]+$/, 'a name without "/"');
const systemId = matching(/^[^/]+\/[^/]+$/, 'a system as "plugin/system"');
const synchronous = v.custom(
  (value) => typeof value === 'function' && value.constructor.name !== 'AsyncFunction',
  mustBe('a function that is not async, since a tick cannot wait'),
);

const system = object<System>(
  { name, phase: oneOf(...PHASES), scenes: listOf(text), replaces: systemId, run: synchronous },
  'name',
  'phase',
  'run',
);

const key = v.pipe(
  matching(/^[A-Z]\w+$/, 'the code of a key, such as "KeyA", "Space" or "ArrowUp"'),
  v.notValues(PAGE_KEYS, mustBe(`none of the page’s own keys (${PAGE_KEYS.join(', ')})`)),
);
const padControl = matching(
  /^([abxy]|(look-)?(left|right|up|down)|(left|right)-(bumper|trigger))$/,
  'a gamepad control, such as "a", "left", "look-up" or "right-trigger"',
);
const touch = oneOf('left', 'right', 'up', 'down', 'button', 'none');
const action = object<Action>(
  {
    name: text,
    label: text,
    keys: listOf(key),
    seatKeys: listOf(listOf(key)),
    pad: listOf(padControl),
    touch,
    pointer: oneOf('x', 'y'),
  },
  'name',
  'keys',
  'seatKeys',
  'pad',
);

const optionValue = v.union([text, number, flag], mustBe('a number, a text, true or false'));
const optionName = v.pipe(
  text,
  v.check((given) => !RESERVED_OPTION.test(given), "is reserved for the page's URL. Give the option another."),
);
const option = v.pipe(
  object<Option>(
    {
      name: optionName,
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
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      parseOption(dataset.value as Option, (dataset.value as Option).default);
    } catch (error) {
      addIssue({ message: `has a default that does not fit. ${messageOf(error)}` });
    }
  }),
);

const contribution = {
  setup: synchronous,
  capacity: orFunction(number),
  actions: listOf(action),
  options: listOf(option),
  hud: callable,
  debugLines: callable,
  view: callable,
};

const level = object<LevelSource>(
  { label: text, file: orFunction(url), accepts: callable, read: callable },
  'label',
  'file',
  'read',
);

const scene = object<Scene>(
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
    sky: object<Sky>({ top: color, horizon: color, fog: listOf(number) }, 'top'),
    defaultLook: callable,
    music: text,
    status: callable,
    results: callable,
    pilot: callable,
  },
  'name',
  'setup',
);

const mod = object<Mod>({ scenes: listOf(text), disable: listOf(systemId), ...contribution });

const plugin = object<Plugin>(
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

/** As in `plugin.systems["blow"].phase`: an item of a list goes by its name, if it has one. */
function placeOf({ path = [] }: { path?: readonly v.IssuePathItem[] }): string {
  const steps = path.map(({ type, key, value }) => {
    if (type !== 'array') return /^\w+$/.test(String(key)) ? `.${key}` : `["${key}"]`;
    return v.is(v.object({ name: text }), value) ? `["${value.name}"]` : `[${key}]`;
  });
  return `plugin${steps.join('')}`;
}

/** A file's default export as a plugin. Throws an `InputError` that names the first thing to mend. */
export function checkPlugin(exported: unknown): Plugin {
  if (exported === undefined) {
    throw new InputError(
      "The file has no default export. Add `export default definePlugin({ name: '…' })`, " +
        'or start its name with _ if it is only a helper.',
    );
  }
  const [issue] = v.safeParse(plugin, exported, { abortEarly: true }).issues ?? [];
  if (issue) throw new InputError(`${placeOf(issue)} ${issue.message}`);
  return exported as Plugin;
}
