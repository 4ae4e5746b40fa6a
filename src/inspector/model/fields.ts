import { InputError } from '../../ecs/index.ts';
import type { Edit, GameWorld } from '../../game/index.ts';
import { isPresent, type Selection, targetOf } from './selection.ts';

/** `null` is a reference to nothing, and `undefined` a field that is not there. */
export type FieldValue = number | string | boolean | null | undefined;

/** One value in the world: of an entity's component or, without `of`, of a resource. */
export interface FieldAddress {
  readonly of?: Selection;
  readonly owner: string;
  readonly field: string;
  /** For a resource's typed array: which element. */
  readonly index?: number;
}

export type FieldKind = 'number' | 'color' | 'text' | 'boolean' | 'entity';

export function keyOf({ of, owner, field, index }: FieldAddress): string {
  return JSON.stringify([of, owner, field, index]);
}

export function kindOf(field: string, start: FieldValue): FieldKind {
  if (start === null) return 'entity';
  if (typeof start === 'number') return /(tint|colou?r)$/i.test(field) ? 'color' : 'number';
  return typeof start === 'boolean' ? 'boolean' : 'text';
}

/** Asks the world for nothing that it does not hold yet, so it is safe between two systems. */
export function readField(world: GameWorld, { of, owner, field, index = 0 }: FieldAddress): FieldValue {
  if (!of) {
    const value = world.resources.held.get(owner)?.values[field];
    return ArrayBuffer.isView(value) ? value[index] : value;
  }
  const store = world.entities.stores.get(owner);
  if (!store || !isPresent(world, of) || !world.entities.holds(of.entity, store)) return undefined;
  const found = store.fields.find(({ name }) => name === field);
  return found && (store.valueOf(found, of.entity) ?? null);
}

export function editFor({ of, owner, field, index }: FieldAddress, value: number | string | boolean): Edit {
  if (!of) return { kind: 'resource', resource: owner, field, value, index };
  return { kind: 'set', ...targetOf(of), component: owner, field, value: value as number | string };
}

/** A number is cut to `digits` significant ones, but never before its point. */
export function formatValue(value: FieldValue, kind: FieldKind, digits = 7): string {
  if (value === undefined) return 'absent';
  if (value === null) return 'none';
  if (typeof value !== 'number') return String(value);
  if (kind === 'entity') return `#${value}`;
  if (kind === 'color' && isColor(value)) return `#${value.toString(16).padStart(6, '0')}`;
  const wholeDigits = Math.ceil(Math.log10(Math.abs(value) + 1));
  return String(wholeDigits >= digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function isColor(value: FieldValue): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 0xffffff;
}

/** What a person has typed, as an edit's value. */
export function parseValue(typed: string, kind: FieldKind, world: GameWorld): number | string {
  if (kind === 'text') return typed;
  const text = typed.trim();
  if (kind === 'entity') {
    if (text === '' || text === 'none') return 0;
    const entity = Number(text.replace(/^#/, ''));
    if (world.isAlive(entity)) return entity;
    throw new InputError('Type the id of a living entity, or "none".');
  }
  const value = text === '' ? Number.NaN : Number(kind === 'color' ? text.replace(/^#/, '0x') : text);
  if (Number.isFinite(value)) return value;
  throw new InputError(kind === 'color' ? 'Type a colour, such as #ff8800.' : 'Type a number, such as -1.5.');
}
