/** A stretch of ticks, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/**
 * At most `length` ticks of `whole` that include `tick`. It moves from `old` only as far as it must, so that a graph or
 * a slider holds still under the pointer.
 */
export function spanAround(tick: number, length: number, whole: Span, old: Span = whole): Span {
  const nearest = Math.min(Math.max(old.to, tick), tick + length, whole.to);
  const to = Math.max(nearest, Math.min(whole.from + length, whole.to));
  return { from: Math.max(whole.from, to - length), to };
}
