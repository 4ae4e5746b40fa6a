import { parser } from '@lezer/javascript';
import { transform } from 'sucrase';
import { listChoices, messageOf } from '../../ecs/index.ts';
import { pageAddressOf } from '../page-place.ts';

const USE_COMMAND = 'For more, use the command: npx babylon-arcade play';
const IMPORTERS = ['ImportDeclaration', 'ExportDeclaration', 'DynamicImport'];

/** A fault in a plugin's text. Its stack's only frame is the place. */
export class CodeError extends Error {
  readonly line: number;

  constructor(message: string, file: string, line: number) {
    super(message);
    this.line = line;
    this.stack = `${message}\n    at ${pageAddressOf(file)}:${line}:1`;
  }
}

/** A module's name, and where it stands in the code with its quotes. */
export interface Import {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly line: number;
}

/** JavaScript with the lines of the text. Throws a `CodeError` for bad syntax, or an import that is not `allowed`. */
export function compile(file: string, text: string, allowed: readonly string[]): { code: string; imports: Import[] } {
  const code = stripTypes(file, text);
  const lineAt = (offset: number) => code.slice(0, offset).split('\n').length;
  const imports: Import[] = [];
  parser.parse(code).iterate({
    enter({ name: kind, node, from }) {
      if (kind === 'ImportMeta' && /^import\s*\.\s*meta\s*\.\s*url/.test(code.slice(from))) {
        const message = `A plugin in the page is one file, with none beside it for import.meta.url to find. ${USE_COMMAND}`;
        throw new CodeError(message, file, lineAt(from));
      }
      const quoted = IMPORTERS.includes(kind) && node.getChild('String');
      if (!quoted || quoted.prevSibling?.name === 'default') return;
      const name = code.slice(quoted.from + 1, quoted.to - 1);
      const line = lineAt(quoted.from);
      if (!allowed.includes(name)) {
        const message = `A plugin in the page cannot import "${name}", only ${listChoices(allowed)}. ${USE_COMMAND}`;
        throw new CodeError(message, file, line);
      }
      imports.push({ name, from: quoted.from, to: quoted.to, line });
    },
  });
  return { code, imports };
}

function stripTypes(file: string, text: string): string {
  try {
    return transform(text, { transforms: /\.ts$/i.test(file) ? ['typescript'] : [], disableESTransforms: true }).code;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    throw new CodeError(`Syntax error: ${messageOf(error).replace(/ \(\d+:\d+\)$/, '')}`, file, loc?.line ?? 1);
  }
}
