const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const MURMUR_PRIME = 0x5bd1e995;

/** Sixteen hexadecimal digits that identify lists of whole numbers. Best times are filed under them. */
export function fingerprint(...lists: ArrayLike<number>[]): string {
  let high = FNV_OFFSET;
  let low = FNV_OFFSET;
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      high = Math.imul(high ^ list[i], FNV_PRIME);
      low = Math.imul(low ^ (low >>> 15) ^ list[i], MURMUR_PRIME);
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
