import { noteDeclaration } from './declarations.ts';
import { listChoices } from './errors.ts';

/** An entity's id. Ids are reused, so keep one across ticks only in an `entityRef` field. */
export type Entity = number;

/** The default of a field that refers to an entity: `component('Homing', { target: entityRef })`. */
export const entityRef = null;

/** A component's fields and their start values: a number, a name (any text), or `entityRef`. */
export type Fields = Readonly<Record<string, number | string | null>>;

/** One entity's values for a component. An `entityRef` field is `undefined` when it refers to nothing alive. */
export type Values<F extends Fields> = {
  -readonly [K in keyof F]: Value<F[K]>;
};
type Value<Default> = Default extends number ? number : Default extends string ? string : Entity | undefined;

/** The column of an `entityRef` field. */
export interface EntityColumn {
  /** Whom `entity` refers to, or `undefined` once that one is dead, even if its id is in use again. */
  get(entity: Entity): Entity | undefined;
  set(entity: Entity, target: Entity | undefined): void;
}

/** A component's data: an array for each field, indexed by entity. */
export type Columns<F extends Fields> = {
  readonly [K in keyof F]: Column<F[K]>;
};
type Column<Default> = Default extends number ? Float64Array : Default extends string ? string[] : EntityColumn;

/** A component with start values, ready for `world.spawn` or `world.add`. */
export interface Part {
  readonly component: Component;
  readonly values: Readonly<Record<string, number | string | undefined>>;
}

/** A kind of data that an entity can have. */
export interface Component<F extends Fields = Fields> {
  readonly kind: 'component';
  readonly name: string;
  readonly defaults: F;
}

/** What `component` returns. Call it to make a part; fields left out take their defaults. */
export interface ComponentMaker<F extends Fields> extends Component<F> {
  (values?: Partial<Values<F>>): Part;
}

const NO_VALUES = {};

/**
 * Declares a component. Without fields it is a tag.
 * The name identifies its data in snapshots and across a reload, so no two components may share one.
 */
export function component<F extends Fields = Record<never, never>>(
  name: string,
  defaults = {} as F,
): ComponentMaker<F> {
  for (const [field, value] of Object.entries(defaults)) {
    if (typeof value !== 'number' && typeof value !== 'string' && value !== entityRef) {
      throw new Error(`${name}.${field} must start as a number, a text or entityRef. For yes and no, use 1 and 0.`);
    }
  }
  const make = (values: Part['values'] = NO_VALUES): Part => ({ component: declared, values });
  const declared = Object.assign(make, { kind: 'component' as const, defaults });
  Object.defineProperty(declared, 'name', { value: name });
  noteDeclaration(declared);
  return declared as ComponentMaker<F>;
}

export function unknownField({ name, defaults }: { name: string; defaults: object }, field: string): Error {
  return new Error(`${name} has no field "${field}". Use ${listChoices(Object.keys(defaults))}.`);
}
