import { notDeclared, type Resource, type ResourceFields } from './declarations.ts';

interface HeldResource {
  readonly defaults: Readonly<ResourceFields>;
  readonly values: ResourceFields;
}

export type ResourcesSnapshot = Readonly<Record<string, HeldResource>>;

/** One world's resources, by name. */
export class Resources {
  held = new Map<string, HeldResource>();
  readonly #checked = new Map<Resource, ResourceFields>();

  valuesOf(resource: Resource): ResourceFields {
    return this.#checked.get(resource) ?? this.#extend(resource);
  }

  /** Makes a held resource's fields exactly the declared ones. One that keeps its name and type keeps its value. */
  adopt({ name, defaults }: Resource): void {
    const old = this.held.get(name)?.values;
    if (!old) return;
    const values = copyOf(defaults);
    for (const field of Object.keys(values)) {
      if (old[field]?.constructor === values[field].constructor) values[field] = old[field];
    }
    this.held.set(name, { defaults, values });
    this.#checked.clear();
  }

  snapshot(): ResourcesSnapshot {
    return Object.fromEntries(copyAll([...this.held]));
  }

  restore(saved: ResourcesSnapshot): void {
    this.held = new Map(copyAll(Object.entries(saved)));
    this.#checked.clear();
  }

  /** Adds the fields that are missing. They hold their defaults, which the hash leaves out, so a reader may do this. */
  #extend(resource: Resource): ResourceFields {
    if (!resource?.defaults) throw notDeclared('resource', resource);
    const old = this.held.get(resource.name);
    const values = Object.assign(old?.values ?? {}, { ...copyOf(resource.defaults), ...old?.values });
    this.held.set(resource.name, { defaults: { ...resource.defaults, ...old?.defaults }, values });
    this.#checked.set(resource, values);
    return values;
  }
}

function copyOf(fields: Readonly<ResourceFields>): ResourceFields {
  const copies = Object.entries(fields).map(([name, value]) => [
    name,
    ArrayBuffer.isView(value) ? value.slice() : value,
  ]);
  return Object.fromEntries(copies);
}

function copyAll(entries: [string, HeldResource][]): [string, HeldResource][] {
  return entries.map(([name, { defaults, values }]) => [name, { defaults, values: copyOf(values) }]);
}
