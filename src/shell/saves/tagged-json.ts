// JSON for what JSON lacks. Such a value becomes `{ "$": its kind, ... }`.
/// <reference lib="esnext.typedarrays" />
import { TYPED_ARRAYS } from '../../game/replay/codec.ts';

export async function toTagged(value: unknown): Promise<unknown> {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'Number', text: String(value) };
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Promise.all(value.map(toTagged));
  if (value instanceof File) {
    return { $: 'File', name: value.name, type: value.type, base64: (await value.bytes()).toBase64() };
  }
  if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { $: value.constructor.name, base64: bytes.toBase64() };
  }
  const entries = await Promise.all(Object.entries(value).map(async ([key, each]) => [key, await toTagged(each)]));
  return '$' in value ? { $: 'Object', entries } : Object.fromEntries(entries);
}

/** A reviver for `JSON.parse`. It throws on a kind that it does not know. */
export function fromTagged(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('$' in value)) return value;
  const { $: kind, text, name, type, base64 } = value as Record<string, string>;
  if (kind === 'Number') return Number(text);
  if (kind === 'Object' && 'entries' in value) return Object.fromEntries(value.entries as [string, unknown][]);
  const bytes = Uint8Array.fromBase64(base64);
  if (kind === 'File') return new File([bytes], name, { type });
  const TypedArray = TYPED_ARRAYS.find((each) => each.name === kind);
  if (!TypedArray) throw new Error(`It holds a value of the unknown kind "${kind}".`);
  return new TypedArray(bytes.buffer);
}
