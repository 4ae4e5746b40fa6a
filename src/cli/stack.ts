import { basename, dirname, isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inPackage, pluginFolders } from '../registry/node/index.ts';
import { isWithin } from './user-files.ts';

export interface StackFrame {
  /** A path or a URL. */
  readonly source: string;
  readonly line: number;
  readonly column: number;
}

/** The frames of a stack trace as Node, Chrome, Firefox or Safari writes it, innermost first. */
export function framesOf(stack: string): StackFrame[] {
  const frames = stack.matchAll(/^(?:\s+at (?:async )?(?:[^(\n/]+ \()?|[^@\s]*@)(.+):(\d+):(\d+)\)?$/gm);
  return [...frames].map(([, source, line, column]) => ({ source, line: Number(line), column: Number(column) }));
}

/** The innermost frame in a plugin's code, as `wind.ts:12` or `lander/index.ts:12`. */
export function firstPlace(frames: readonly StackFrame[]): string | undefined {
  const frame = frames
    .map(({ source, line }) => ({ path: source.startsWith('file:') ? fileURLToPath(source) : source, line }))
    .find(({ path }) => isAbsolute(path) && isPluginCode(path));
  if (!frame) return undefined;
  const name = basename(frame.path);
  return `${name.startsWith('index.') ? `${basename(dirname(frame.path))}/` : ''}${name}:${frame.line}`;
}

/** Whether a file is a plugin's, and not the engine's or a library's. */
export function isPluginCode(path: string): boolean {
  if (pluginFolders().some((folder) => isWithin(folder, path))) return true;
  const isEngine = ['src', 'dist'].some((folder) => isWithin(inPackage(folder), path));
  return !isEngine && !/[\\/]node_modules[\\/]/.test(path);
}
