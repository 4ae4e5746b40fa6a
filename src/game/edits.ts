import type { Component, Declaration, Entity } from '../ecs/index.ts';
import type { OptionValue } from '../plugin/index.ts';
import type { GameWorld } from './world.ts';

/** An entity by id and generation, so that an edit never lands on whoever has its id later. */
export interface Target {
  readonly entity: Entity;
  readonly generation: number;
}

/** A change from outside the systems, between two ticks, as plain data for the journal. */
export type Edit = WorldEdit | SwitchEdit;

type WorldEdit =
  | { readonly kind: 'option'; readonly name: string; readonly value: OptionValue }
  | ({
      readonly kind: 'set';
      readonly component: string;
      readonly field: string;
      readonly value: number | string;
    } & Target)
  | ({ readonly kind: 'add' | 'remove'; readonly component: string } & Target)
  | ({ readonly kind: 'destroy' } & Target)
  | ResourceEdit;

interface ResourceEdit {
  readonly kind: 'resource';
  readonly resource: string;
  readonly field: string;
  readonly value: OptionValue;
  /** For a typed array: which element. */
  readonly index?: number;
}

/** Switches a system on, or off by hand or after a fault. */
export interface SwitchEdit {
  readonly kind: 'switch';
  readonly system: string;
  readonly to: 'on' | 'off' | 'faulty';
  /** For a system that filled the world: its entities, which go with it so that the others have room. */
  readonly destroys?: readonly Target[];
}

export function isFaultSwitch(edit: Edit): boolean {
  return edit.kind === 'switch' && edit.to === 'faulty';
}

/** An edit whose entity, component or field is gone, as it may be when history is run again, does nothing. */
export function applyEdit(world: GameWorld, edit: WorldEdit, declarations: readonly Declaration[]): void {
  if (edit.kind === 'option') {
    world.options = { ...world.options, [edit.name]: edit.value };
  } else if (edit.kind === 'resource') {
    editResource(world, edit, declarations);
  } else if (world.isAlive(edit.entity) && world.generation(edit.entity) === edit.generation) {
    editEntity(world, edit, declarations);
  }
}

function editResource(world: GameWorld, edit: ResourceEdit, declarations: readonly Declaration[]): void {
  const declared = declarations.find(({ kind, name }) => kind === 'resource' && name === edit.resource);
  const values =
    declared?.kind === 'resource' ? world.resource(declared) : world.resources.held.get(edit.resource)?.values;
  const old = values?.[edit.field];
  if (ArrayBuffer.isView(old) && typeof edit.value === 'number') old[edit.index ?? 0] = edit.value;
  else if (values && typeof old === typeof edit.value) values[edit.field] = edit.value;
}

function editEntity(world: GameWorld, edit: Extract<WorldEdit, Target>, declarations: readonly Declaration[]): void {
  if (edit.kind === 'destroy') {
    world.destroy(edit.entity);
    return;
  }
  const component = componentNamed(world, edit.component, declarations);
  if (!component) return;
  if (edit.kind === 'add') world.add(edit.entity, { component, values: {} });
  if (edit.kind === 'remove') world.remove(edit.entity, component);
  if (edit.kind === 'set' && world.has(edit.entity, component) && edit.field in component.defaults) {
    const isSameType = typeof edit.value === typeof (component.defaults[edit.field] ?? 0);
    if (isSameType) world.set(edit.entity, component, { [edit.field]: edit.value });
  }
}

function componentNamed(world: GameWorld, name: string, declarations: readonly Declaration[]): Component | undefined {
  const declared = declarations.find((each): each is Component => each.kind === 'component' && each.name === name);
  const store = world.entities.stores.get(name);
  return declared ?? (store && { kind: 'component', name, defaults: store.defaults });
}
