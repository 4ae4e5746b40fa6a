import { noteDeclaration } from './declarations.ts';

/** The typed arrays that a resource can hold. */
export type NumberArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A resource's fields and their start values. */
export type ResourceFields = Record<string, number | string | boolean | NumberArray>;

/** Data that a world has one of, such as the state of the round. */
export interface Resource<F extends ResourceFields = ResourceFields> {
  readonly kind: 'resource';
  readonly name: string;
  readonly defaults: Readonly<F>;
}

type Widened<F> = { [K in keyof F]: F[K] extends boolean ? boolean : F[K] };

/** Declares a resource, which `world.resource` reads and writes. A typed array may be replaced by one of another size. */
export function resource<F extends ResourceFields>(name: string, defaults: F): Resource<Widened<F>> {
  for (const [field, value] of Object.entries(defaults)) {
    if (!['number', 'string', 'boolean'].includes(typeof value) && !ArrayBuffer.isView(value)) {
      throw new Error(`${name}.${field} must start as a number, a text, true, false or a typed array.`);
    }
  }
  const declared = { kind: 'resource' as const, name, defaults: defaults as Widened<F> };
  noteDeclaration(declared);
  return declared;
}
