import { unknownField } from './component.ts';

const componentNames = new WeakMap<object, string>();

/** What the language and test libraries ask of any object. */
const PROBED = /^(then|toJSON|nodeType|tagName|asymmetricMatch|[$@_].*)$/;

/** Reached only for a key that an object lacks, so a field that exists is read at full speed. */
const GUARD = new Proxy(
  {},
  {
    get(plain, key, columns) {
      if (typeof key === 'symbol' || key in plain || PROBED.test(key)) return Reflect.get(plain, key, columns);
      throw unknownField({ name: componentNames.get(columns) ?? '', defaults: columns }, key);
    },
  },
);

/** A component's columns, which name a mistyped field and do not read it as `undefined`. */
export function onlyKnownFields<T>(component: string, columns: Iterable<readonly [string, T]>): Record<string, T> {
  const guarded = Object.setPrototypeOf(Object.fromEntries(columns), GUARD);
  componentNames.set(guarded, component);
  return guarded;
}
