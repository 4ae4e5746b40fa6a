import { InputError, listChoices } from '../ecs/errors.ts';

/** Throws an `InputError` unless the value is right. `path` says where it stands: `systems["blow"].phase`. */
export type Check = (value: unknown, path: string) => void;

/** A check for each key of a type, so that a key cannot be added to the API and forgotten here. */
export type Keys<T> = Record<keyof T, Check>;

function describe(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'an object' : String(value);
}

export function expecting(expected: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (holds(value)) return;
    if (value === undefined) throw new InputError(`${path} is missing. It must be ${expected}.`);
    throw new InputError(`${path} must be ${expected}, not ${describe(value)}.`);
  };
}

export const text = expecting('a text', (value) => typeof value === 'string');
export const number = expecting('a number', (value) => typeof value === 'number' && !Number.isNaN(value));
export const flag = expecting('true or false', (value) => typeof value === 'boolean');
export const callable = expecting('a function', (value) => typeof value === 'function');
export const url = expecting("new URL('./file', import.meta.url)", (value) => value instanceof URL);

const anyList = expecting('a list, as in […]', Array.isArray);
const anyObject = expecting('an object, as in {…}', (value) => describe(value) === 'an object');

export function matching(pattern: RegExp, expected: string): Check {
  return expecting(expected, (value) => typeof value === 'string' && pattern.test(value));
}

export function oneOf(choices: readonly string[]): Check {
  return expecting(listChoices(choices), (value) => choices.includes(value as string));
}

export function orFunction(check: Check): Check {
  return (value, path) => typeof value === 'function' || check(value, path);
}

export function orListOf(check: Check): Check {
  return (value, path) => (Array.isArray(value) ? listOf(check) : check)(value, path);
}

export function listOf(check: Check): Check {
  return (value, path) => {
    anyList(value, path);
    for (const [index, item] of (value as ({ name?: unknown } | undefined)[]).entries()) {
      check(item, `${path}[${typeof item?.name === 'string' ? `"${item.name}"` : index}]`);
    }
  };
}

export function byName(check: Check): Check {
  return (value, path) => {
    anyObject(value, path);
    for (const [name, item] of Object.entries(value as object)) check(item, `${path}["${name}"]`);
  };
}

/** An object with these keys and no others. */
export function shape<T>(keys: Keys<T>, ...required: (keyof T)[]): Check {
  return (value, path) => {
    anyObject(value, path);
    const unknown = Object.keys(value as object).find((key) => !Object.hasOwn(keys, key));
    if (unknown !== undefined) {
      throw new InputError(`${path} has the unknown key "${unknown}". Use ${listChoices(Object.keys(keys))}.`);
    }
    for (const key of Object.keys(keys) as (keyof T & string)[]) {
      const given = (value as T)[key];
      if (given !== undefined || required.includes(key)) keys[key](given, `${path}.${key}`);
    }
  };
}

/** One of several shapes, each told by a key of its own. */
export function kindOf(kinds: Readonly<Record<string, Check>>): Check {
  return (value, path) => {
    anyObject(value, path);
    const kind = Object.keys(kinds).find((key) => key in (value as object));
    if (!kind) throw new InputError(`${path} needs one of the keys ${listChoices(Object.keys(kinds))}.`);
    kinds[kind](value, path);
  };
}
