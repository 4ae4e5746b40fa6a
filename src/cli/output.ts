/** Words go to standard error. */
export function say(words: string): void {
  process.stderr.write(`${words}\n`);
}

/** What a script would read goes to standard output. */
export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function warn(text: string): void {
  say(`Warning: ${text}`);
}

/** A path as it must be typed in a shell. Double quotes also work on Windows, but leave some signs their meaning. */
export function quoted(path: string): string {
  if (/^[\w./:-]+$/.test(path)) return path;
  const needsSingleQuotes = process.platform !== 'win32' && /["$`!\\]/.test(path);
  return needsSingleQuotes ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}
