// Reads source files as lists of top-level declarations, and follows their names across imports.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ESTree, parseSync } from 'vite';
import { inPackage } from '../../../registry/node/index.ts';
import { ENTRIES } from '../../compile.ts';

type Node = ESTree.Node;

export interface Declaration {
  readonly name: string;
  readonly module: Module;
  /** Without its `export`. */
  readonly node: Node;
  /** The comments right above it. */
  readonly comment: string;
}

/** A name that another module exports. */
interface Link {
  readonly from: string;
  readonly name: string;
}

export interface Module {
  readonly path: string;
  readonly text: string;
  readonly program: ESTree.Program;
  readonly declarations: Map<string, Declaration>;
  readonly imports: Map<string, Link>;
  /** Without `from`, a name of its own. */
  readonly exports: Map<string, Partial<Link> & { readonly name: string }>;
  /** The modules of its `export *`. */
  readonly passedOn: string[];
}

/** Each file is read once. */
export class Modules {
  readonly #read = new Map<string, Module>();

  at(path: string): Module {
    const module = this.#read.get(path) ?? readModule(path);
    this.#read.set(path, module);
    return module;
  }

  /** Nothing for a package, or for a file that is no code. */
  imported(specifier: string, by: Module): Module | undefined {
    if (!specifier.startsWith('.') && !Object.hasOwn(ENTRIES, specifier)) return undefined;
    const path = specifier.startsWith('.') ? resolve(dirname(by.path), specifier) : entryPath(specifier);
    const candidates = [path, path.replace(/\.js$/, '.ts'), `${path}.ts`, `${path}.js`, `${path}/index.ts`];
    const found = candidates.find((each) => /\.[jt]sx?$/.test(each) && existsSync(each));
    return found ? this.at(found) : undefined;
  }

  /** What a top-level name of the module stands for. */
  declarationOf(name: string, module: Module): Declaration | undefined {
    const link = module.imports.get(name);
    return link ? this.#follow(link, module) : module.declarations.get(name);
  }

  exportsOf(module: Module): string[] {
    const passedOn = module.passedOn.flatMap((from) => this.imported(from, module) ?? []);
    return [...module.exports.keys(), ...passedOn.flatMap((each) => this.exportsOf(each))];
  }

  exported(name: string, module: Module): Declaration | undefined {
    const own = module.exports.get(name);
    if (!own) return module.passedOn.map((from) => this.#follow({ from, name }, module)).find(Boolean);
    return own.from ? this.#follow({ from: own.from, name: own.name }, module) : this.declarationOf(own.name, module);
  }

  #follow({ from, name }: Link, by: Module): Declaration | undefined {
    const module = this.imported(from, by);
    return module && this.exported(name, module);
  }
}

export function entryPath(entry: string): string {
  return inPackage(`src/${ENTRIES[entry]}.ts`);
}

function readModule(path: string): Module {
  const text = readFileSync(path, 'utf8');
  const { program } = parseSync(path, text);
  const module: Module = {
    path,
    text,
    program,
    declarations: new Map(),
    imports: new Map(),
    exports: new Map(),
    passedOn: [],
  };
  for (const statement of program.body) {
    if (statement.type === 'ImportDeclaration') {
      for (const each of statement.specifiers) {
        const name = each.type === 'ImportSpecifier' ? nameOf(each.imported) : 'default';
        module.imports.set(each.local.name, { from: statement.source.value, name });
      }
    }
    if (statement.type === 'ExportAllDeclaration') module.passedOn.push(statement.source.value);
    const isExport = statement.type === 'ExportNamedDeclaration';
    for (const { exported, local } of isExport ? statement.specifiers : []) {
      module.exports.set(nameOf(exported), {
        from: isExport ? statement.source?.value : undefined,
        name: nameOf(local),
      });
    }
    const node = isExport ? statement.declaration : statement;
    if (!node) continue;
    for (const name of declaredBy(node)) {
      // Of a function's overloads the first has the comment, and the last the body.
      const comment = module.declarations.get(name)?.comment || commentAbove(statement, text);
      module.declarations.set(name, { name, module, node, comment });
      if (isExport) module.exports.set(name, { name });
    }
  }
  return module;
}

function nameOf(node: ESTree.ModuleExportName): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

function declaredBy(node: Node): string[] {
  if (node.type === 'VariableDeclaration') {
    return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : [...namesIn(id)]));
  }
  return 'id' in node && node.id?.type === 'Identifier' ? [node.id.name] : [];
}

export function commentAbove({ start }: Node, text: string): string {
  const lines = text.slice(0, start).split('\n').slice(0, -1);
  return lines.slice(lines.findLastIndex((line) => !/^\s*(\/\/|\/\*|\*)/.test(line)) + 1).join('\n');
}

/** Visits a node and, unless `enter` returns false, all within it but the names of properties. */
export function walk(node: Node, enter: (node: Node) => unknown): void {
  if (enter(node) === false) return;
  const isComputed = 'computed' in node && node.computed;
  for (const [key, value] of Object.entries(node)) {
    if (!isComputed && (key === 'key' || key === 'property')) continue;
    for (const child of [value].flat()) if (typeof child?.type === 'string') walk(child, enter);
  }
}

/** All the names that a node mentions, its own variables too. */
export function namesIn(node: Node): Set<string> {
  const names = new Set<string>();
  walk(node, (each) => {
    if (each.type === 'Identifier') names.add(each.name);
  });
  return names;
}
