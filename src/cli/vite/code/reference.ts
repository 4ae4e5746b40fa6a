// What the Code tab completes, and what it starts new plugins from.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ApiName, Reference } from '../../../inspector/index.tsx';
import { inPackage, type PluginFile } from '../../../registry/node/index.ts';
import { commentAbove, type Declaration, entryPath, type Modules } from './modules.ts';

const WORLDS = ['World', 'ReadonlyWorld'];

export interface PublicName {
  readonly entry: string;
  readonly name: string;
  readonly declaration: Declaration;
}

export function publicNames(modules: Modules, entries: readonly string[]): PublicName[] {
  return entries.flatMap((entry) => {
    const module = modules.at(entryPath(entry));
    return modules.exportsOf(module).flatMap((name) => {
      const declaration = modules.exported(name, module);
      return declaration ? [{ entry, name, declaration }] : [];
    });
  });
}

export function isType({ node }: Declaration): boolean {
  return node.type === 'TSInterfaceDeclaration' || node.type === 'TSTypeAliasDeclaration';
}

export function referenceOf(names: readonly PublicName[], files: readonly PluginFile[]): Reference {
  const template = (name: string) => readFileSync(inPackage(`assets/templates/${name}.ts`), 'utf8');
  const examples = files.filter(({ file }) => /^src\/plugins\/[^/]+$/.test(file));
  return {
    names: names.map(({ entry, name, declaration }) => ({
      name,
      entry,
      isType: isType(declaration),
      doc: wordsOf(declaration.comment),
    })),
    worldMembers: names
      .filter(({ name }) => WORLDS.includes(name))
      .flatMap(({ declaration }) => membersOf(declaration)),
    templates: { mod: template('mod'), scene: template('scene') },
    examples: Object.fromEntries(examples.map(({ path }) => [basename(path, '.ts'), withDrawings(path)])),
  };
}

/** A plugin in the page is one file, so an example's drawings go into its text. */
function withDrawings(path: string): string {
  return readFileSync(path, 'utf8').replace(/'([^']+\.svg)', import\.meta\.url/g, (_, drawing: string) => {
    return `'data:image/svg+xml;base64,${readFileSync(resolve(dirname(path), drawing), 'base64')}'`;
  });
}

function membersOf({ node, module: { text } }: Declaration): ApiName[] {
  return (node.type === 'TSInterfaceDeclaration' ? node.body.body : []).flatMap((member) => {
    if (!('key' in member) || member.key.type !== 'Identifier') return [];
    const doc = `${text.slice(member.start, member.end)}\n\n${wordsOf(commentAbove(member, text))}`;
    return [{ name: member.key.name, doc: doc.trim() }];
  });
}

function wordsOf(comment: string): string {
  return comment
    .replace(/\*\/\s*$|^\s*(\/\*\*|\*(?!\/)|\/\/)|@since .*?(?=\*\/|$)/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}
