/** One field's values, by entity. */
export type Cells = Float64Array | string[];

/**
 * The cells up to `end`, for a snapshot. Most columns never change, and fresh memory costs more than comparing does,
 * so snapshots share the copy of an unchanged one.
 */
export function copyOf(cells: Cells, end: number, lastCopy: Cells | undefined): Cells {
  return lastCopy?.length === end && startsWith(cells, lastCopy) ? lastCopy : cells.slice(0, end);
}

/** Writes only what differs: storing a text costs far more than comparing two. */
export function pasteTexts(cells: string[], copy: readonly string[]): void {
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
