import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { inPackage } from '../../registry/node/index.ts';

const NOTICES = 'THIRD-PARTY-LICENCES.txt';
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${'='.repeat(78)}\n\n`;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly homepage?: string;
  readonly repository?: string | { readonly url: string };
}

/**
 * Writes the licence of every package that a site holds code or files of. Vite's own list would leave out the fonts,
 * what only a worker imports, and the NOTICE files that the Apache licence asks for.
 */
export function licences(): { collect: Plugin; write: Plugin } {
  const sources = new Set<string>();
  return {
    collect: {
      name: 'arcade:collect-licences',
      generateBundle(_, bundle) {
        const paths = Object.values(bundle).flatMap((output) =>
          output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
        );
        for (const path of paths) if (!path.startsWith('\0')) sources.add(normalizePath(resolve(inPackage(), path)));
      },
    },
    write: {
      name: 'arcade:write-licences',
      generateBundle() {
        const folders = [...sources].flatMap((path) => path.match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
        const packages = new Set([normalizePath(inPackage()), ...folders.sort()]);
        this.emitFile({ type: 'asset', fileName: NOTICES, source: `${noticesOf([...packages]).join(RULE)}\n` });
      },
    },
  };
}

/** Packages that share a text, as the parts of one library do, are listed over one copy of it. */
function noticesOf(folders: readonly string[]): string[] {
  const headings = new Map<string, string[]>();
  for (const folder of folders.filter((each) => existsSync(join(each, 'package.json')))) {
    const entries = readdirSync(folder, { withFileTypes: true });
    const files = entries.filter((each) => each.isFile() && LEGAL_FILE.test(each.name));
    const text = files.map(({ name }) => readFileSync(join(folder, name), 'utf8').trim()).join('\n\n');
    headings.set(text, [...(headings.get(text) ?? []), headingOf(folder)]);
  }
  return [...headings].map(([text, names]) => `${names.join('\n')}\n\n${text}`);
}

function headingOf(folder: string): string {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license = 'no licence named', homepage, repository } = manifest;
  const source = (typeof repository === 'object' ? repository.url : repository) ?? homepage;
  return `${name} ${version} (${license})${source ? `, source: ${source}` : ''}`;
}
