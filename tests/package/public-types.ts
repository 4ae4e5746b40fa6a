// Reads the compiled declaration files, to list what a plugin author's compiler sees.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';

const COMMENT = /[ ]*\/\*\*[\s\S]*?\*\/\n?/g;

function readModule(path) {
  const text = readFileSync(path, 'utf8');
  const module = { declared: new Map(), borrowed: new Map(), exported: [], stars: [] };
  for (const node of parseSync(path, text).program.body) {
    const from =
      node.source?.value.startsWith('.') && join(dirname(path), node.source.value.replace(/\.tsx?$/, '.d.ts'));
    const declaration = node.declaration ?? node;
    const name = (declaration.declarations?.[0] ?? declaration).id?.name;
    if (node.type === 'ExportAllDeclaration') module.stars.push(from);
    for (const { local, imported, exported } of node.specifiers ?? []) {
      if (from) module.borrowed.set((exported ?? local).name, { path: from, name: (imported ?? local).name });
      if (exported) module.exported.push(exported.name);
    }
    if (!name) continue;
    if (node.declaration) module.exported.push(name);
    const isDocumented = text.slice(0, node.start).trimEnd().endsWith('*/');
    const entry = module.declared.get(name) ?? { name, path, code: '', isDocumented };
    entry.code += `${text
      .slice(declaration.start, declaration.end)
      .replace(COMMENT, '')
      .replace(/^declare /, '')}\n`;
    module.declared.set(name, entry);
  }
  return module;
}

const modules = new Map();

function moduleAt(path) {
  if (!modules.has(path)) modules.set(path, readModule(path));
  return modules.get(path);
}

function lookUp({ path, name }) {
  const { declared, borrowed, stars } = moduleAt(path);
  const places = borrowed.has(name) ? [borrowed.get(name)] : stars.map((star) => ({ path: star, name }));
  return declared.get(name) ?? places.map(lookUp).find(Boolean);
}

const sorted = (entries) => [...entries].sort((a, b) => (`${a.name} ${a.code}` < `${b.name} ${b.code}` ? -1 : 1));

/** Each as `{ name, code, isDocumented }`. */
export function exportsOf(path) {
  const { exported, stars } = moduleAt(path);
  return sorted(new Set([...exported.map((name) => lookUp({ path, name })), ...stars.flatMap(exportsOf)]));
}

/** The declarations that these mention, and that cannot be imported by name. */
export function mentionedBy(exports) {
  const reached = new Set(exports);
  for (const { path, code } of reached) {
    const mentions = code.matchAll(/(?:import\("(\..+?)\.[jt]s"\)\.)?\b(\w+)\b(?!\??[:(])/g);
    for (const [, from, name] of mentions) {
      const found = lookUp({ path: from ? join(dirname(path), `${from}.d.ts`) : path, name });
      if (found) reached.add(found);
    }
  }
  return sorted([...reached].slice(exports.length));
}
