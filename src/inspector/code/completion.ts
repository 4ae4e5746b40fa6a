import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorView } from '@codemirror/view';
import type { ApiName, Reference } from './data.ts';

const WORD = /^[\w$]*$/;

/** Completes the public names, and the members of `world`, each with its doc comment. */
export function apiCompletion({ names, worldMembers }: Reference): CompletionSource {
  const exported = names.map(
    (each): Completion => ({
      label: each.name,
      type: each.isType ? 'type' : 'variable',
      detail: each.entry?.split('/')[1],
      info: each.doc || undefined,
      boost: each.entry === 'babylon-arcade' ? 1 : 0,
      apply: (view, _, from, to) => insertWithImport(view, each, from, to),
    }),
  );
  const members = worldMembers.map(({ name, doc }): Completion => ({ label: name, type: 'method', info: doc }));

  return (context) => {
    if (/Comment|String|Definition/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
    const from = context.matchBefore(/[\w$]*/)?.from ?? context.pos;
    const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
    if (/\bworld\.$/.test(before)) return { from, options: members, validFor: WORD };
    if (/[^.]\.$/.test(before) || (from === context.pos && !context.explicit)) return null;
    return { from, options: exported, validFor: WORD };
  };
}

function insertWithImport(view: EditorView, { name, entry, isType }: ApiName, from: number, to: number): void {
  const text = view.state.doc.toString();
  const list = new RegExp(`(?<=import \\{)[^}]*(?=\\} from ['"]${entry}['"])`).exec(text);
  const isInImport = /import (type )?\{[^}]*$/.test(text.slice(0, from));
  const isImported = new RegExp(`import (type )?\\{[^}]*\\b${name}\\b[^}]*\\}`).test(text);
  const specifier = isType ? `type ${name}` : name;
  const addition = list
    ? { from: list.index, insert: `${/^\s*/.exec(list[0])?.[0]}${specifier},` }
    : { from: 0, insert: `import { ${specifier} } from '${entry}';\n` };
  const changes = view.state.changes([isInImport || isImported ? [] : addition, { from, to, insert: name }]);
  view.dispatch({ changes, selection: { anchor: changes.mapPos(to, 1) }, userEvent: 'input.complete' });
}
