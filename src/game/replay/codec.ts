// Plain data to MessagePack and back, bit for bit.

import { Decoder, Encoder, ExtensionCodec } from '@msgpack/msgpack';
import { TYPED_ARRAYS } from '../../ecs/index.ts';

/** The decoder sets aside room for as many items as an array claims to have. */
const MAX_ARRAY_LENGTH = 1 << 22;

const extensionCodec = new ExtensionCodec();
for (const [type, TypedArray] of TYPED_ARRAYS.entries()) {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof TypedArray ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    decode: (bytes) => new TypedArray(new Uint8Array(bytes).buffer),
  });
}
extensionCodec.register({ type: TYPED_ARRAYS.length, encode: refuseUnlessPlain, decode: () => undefined });

/** A `Map` would otherwise be saved as an empty object, and a class would lose its methods. */
function refuseUnlessPlain(value: unknown): null {
  const prototype = Object.getPrototypeOf(value);
  if (Array.isArray(value) || prototype === Object.prototype || prototype === null) return null;
  throw new Error(`a ${prototype.constructor.name} is not plain data`);
}

export function encode(value: unknown): Uint8Array {
  // As an integer, -0 would come back as 0.
  return new Encoder({ extensionCodec, forceIntegerToFloat: true, ignoreUndefined: true }).encode(value);
}

export function decode(bytes: Uint8Array): unknown {
  return new Decoder({ extensionCodec, maxArrayLength: MAX_ARRAY_LENGTH }).decode(bytes);
}
