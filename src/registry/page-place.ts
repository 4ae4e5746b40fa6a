/** What stack traces call the file of a plugin that runs from its text. */
export function pageAddressOf(file: string): string {
  return `page-plugin/${encodeURIComponent(file)}`;
}

/** The innermost frame of a stack trace that is in such a plugin. */
export function placeInPage(stack = ''): { file: string; line: number } | undefined {
  const [, file, line] = /page-plugin\/([^:\s]+):(\d+)/.exec(stack) ?? [];
  return file ? { file: decodeURIComponent(file), line: Number(line) } : undefined;
}
