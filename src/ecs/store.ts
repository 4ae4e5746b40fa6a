import {
  type Component,
  type Entity,
  type EntityColumn,
  type Fields,
  type Part,
  unknownField,
} from './declarations.ts';
import type { Slots } from './slots.ts';

export interface StoreSnapshot {
  readonly defaults: Fields;
  readonly end: number;
  readonly cells: Readonly<Record<string, Cells>>;
}

export interface Field {
  readonly name: string;
  readonly start: Fields[string];
  readonly cells: Cells;
  /** `cells`, if the field is a plain number. Code that sees only this one kind of array is compiled for it. */
  readonly numbers: Float64Array | undefined;
}

/** One component's data in one world. It outlives the declaration, which a reloaded plugin makes anew. */
export class Store {
  readonly name: string;
  readonly index: number;
  defaults: Fields = {};
  fields: readonly Field[] = [];
  /** The component as bitECS knows it, and as `world.columns` returns it. */
  readonly columns: Record<string, Cells | EntityColumn>;
  /** One more than the highest id that has had this component. Nothing beyond it is copied or scanned. */
  end = 0;
  /** When an entity last gained or lost this component, on the entities' clock. */
  holdersChangedAt = 0;
  /** When an entity with this component was last spawned or destroyed. */
  churnedAt = 0;
  readonly #slots: Slots;
  #byName = new Map<string, Field>();
  #lastCopies = new Map<string, Cells>();

  constructor(name: string, index: number, slots: Slots) {
    this.name = name;
    this.index = index;
    this.columns = columnsFor(name);
    this.#slots = slots;
  }

  /** Makes the fields exactly these. One that keeps its name and type keeps its data. */
  define(defaults: Fields): void {
    this.defaults = defaults;
    this.fields = Object.entries(defaults).map(([name, start]) => {
      const old = this.#byName.get(name);
      const cells = old && typeof old.start === typeof start ? old.cells : this.#newCells(start);
      return { name, start, cells, numbers: typeof start === 'number' ? (cells as Float64Array) : undefined };
    });
    this.#byName = new Map(this.fields.map((field) => [field.name, field]));
    for (const name of Object.keys(this.columns)) if (!this.#byName.has(name)) delete this.columns[name];
    for (const field of this.fields) this.columns[field.name] = this.#column(field);
  }

  /** Adds the fields that are missing. They hold their defaults, which the hash leaves out, so a reader may do this. */
  extend(defaults: Fields): void {
    if (Object.keys(defaults).some((name) => !this.#byName.has(name))) this.define({ ...defaults, ...this.defaults });
  }

  start(entity: Entity, { component, values }: Part): void {
    if (entity >= this.end) this.end = entity + 1;
    for (const { start, cells, numbers } of this.fields) {
      if (numbers) numbers[entity] = start as number;
      else cells[entity] = start ?? 0;
    }
    this.write(entity, component, values);
  }

  /** Whoever lacks a component reads 0 in its columns, so a collider without a velocity stands still. */
  clear(entity: Entity): void {
    for (const { start, cells } of this.fields) if (typeof start !== 'string') cells[entity] = 0;
  }

  write(entity: Entity, component: Component, values: Part['values']): void {
    for (const name in values) {
      const field = this.#byName.get(name);
      if (!field) throw unknownField(component, name);
      const value = values[name];
      if (field.numbers && typeof value === 'number') field.numbers[entity] = value;
      else if (field.start === null) field.cells[entity] = this.#slots.refer(value as Entity | undefined);
      else if (!field.numbers && typeof value === 'string') field.cells[entity] = value;
      else if (value !== undefined)
        throw new Error(`${this.name}.${name} must be a ${typeof field.start}: got ${JSON.stringify(value)}.`);
    }
  }

  read(entity: Entity): Record<string, number | string | undefined> {
    const values: Record<string, number | string | undefined> = {};
    for (const field of this.fields) values[field.name] = this.valueOf(field, entity);
    return values;
  }

  valueOf({ start, cells }: Field, entity: Entity): number | string | undefined {
    return start === null ? this.#slots.resolve(cells[entity] as number) : cells[entity];
  }

  snapshot(): StoreSnapshot {
    const last = this.#lastCopies;
    this.#lastCopies = new Map(this.fields.map(({ name, cells }) => [name, copyOf(cells, this.end, last.get(name))]));
    return { defaults: this.defaults, end: this.end, cells: Object.fromEntries(this.#lastCopies) };
  }

  restore(saved: StoreSnapshot): void {
    if (saved.defaults !== this.defaults) this.define(saved.defaults);
    this.end = saved.end;
    for (const { name, cells } of this.fields) {
      const copy = saved.cells[name];
      if (cells instanceof Float64Array) cells.set(copy as Float64Array);
      else pasteTexts(cells, copy as string[]);
    }
  }

  #newCells(start: Fields[string]): Cells {
    const { size } = this.#slots;
    if (typeof start === 'string') return new Array<string>(size).fill(start);
    return new Float64Array(size).fill(start ?? 0, 0, this.end);
  }

  #column({ start, cells }: Field): Cells | EntityColumn {
    if (start !== null) return cells;
    return {
      get: (entity) => this.#slots.resolve(cells[entity] as number),
      set: (entity: Entity, target: Entity | undefined) => {
        cells[entity] = this.#slots.refer(target);
      },
    };
  }
}

/** One field's values, by entity. */
export type Cells = Float64Array | string[];

/**
 * The cells up to `end`, for a snapshot. Most columns never change, and fresh memory costs more than comparing does,
 * so snapshots share the copy of an unchanged one.
 */
function copyOf(cells: Cells, end: number, lastCopy: Cells | undefined): Cells {
  return lastCopy?.length === end && startsWith(cells, lastCopy) ? lastCopy : cells.slice(0, end);
}

/** Writes only what differs: storing a text costs far more than comparing two. */
function pasteTexts(cells: string[], copy: readonly string[]): void {
  for (let i = nextDifference(cells, copy, 0); i < copy.length; i = nextDifference(cells, copy, i + 1)) {
    cells[i] = copy[i];
  }
}

function startsWith(cells: Cells, copy: Cells): boolean {
  if (Array.isArray(cells)) return Array.isArray(copy) && nextDifference(cells, copy, 0) === copy.length;
  if (Array.isArray(copy)) return false;
  // Bits tell 0 from -0, and compare faster than `Object.is`.
  const bits = new BigInt64Array(cells.buffer);
  const copied = new BigInt64Array(copy.buffer);
  for (let i = 0; i < copied.length; i++) if (bits[i] !== copied[i]) return false;
  return true;
}

function nextDifference(cells: readonly string[], copy: readonly string[], from: number): number {
  let i = from;
  while (i < copy.length && cells[i] === copy[i]) i++;
  return i;
}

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

/** An object for a component's columns. It names a mistyped field, and does not read it as `undefined`. */
function columnsFor(component: string): Store['columns'] {
  const columns = Object.create(GUARD);
  componentNames.set(columns, component);
  return columns;
}
