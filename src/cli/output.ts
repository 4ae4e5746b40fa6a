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
