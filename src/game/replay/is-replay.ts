/** A replay's first line is these words and its format's number. */
export const SIGNATURE = 'babylon-arcade replay ';

export const REPLAY_EXTENSION = '.replay';

/** Whether a file begins as a replay does. It may still be damaged or too new. */
export function isReplay(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}
