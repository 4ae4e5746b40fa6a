/** A name that `play` would load as a plugin, on any system. */
export const FILE_NAME = /^[\p{L}\d][^/\\:*?"<>|]*\.[jt]s$/u;

/** `wind.ts`, `wind-2.ts`, `wind-3.ts` and so on. */
export function numbered(file: string, number: number): string {
  return number === 1 ? file : file.replace(/(\.\w+)?$/, `-${number}$1`);
}
