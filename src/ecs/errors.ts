/** A fault in what a person gave the game. Its message is shown as it is, without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A spawn found no room. Whoever asked for it need not be the one who filled the world. */
export class FullWorldError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `"a", "b" or "c"`, for a message that offers the valid choices. */
export function listChoices(choices: Iterable<string>): string {
  const quoted = [...choices].map((choice) => `"${choice}"`);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}` : (quoted[0] ?? 'none');
}
