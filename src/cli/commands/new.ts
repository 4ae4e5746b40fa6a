import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InputError } from '../../ecs/index.ts';
import { inPackage } from '../../registry/node/index.ts';
import { type CommandLine, UsageError } from '../command-line.ts';
import { loadCatalogue } from '../headless.ts';
import { quoted, say } from '../output.ts';
import { defaultPluginFolder, pluginFolder, tryTo } from '../user-files.ts';

/** Stands for the plugin's name in the templates. */
const PLACEHOLDER = 'my-plugin';

export async function create({ subject, scene, plugins }: CommandLine): Promise<number> {
  const name = subject.replace(/\.ts$/, '');
  if (!/^[\p{L}\d][\p{L}\d_-]*$/u.test(name)) {
    throw new UsageError(`"${subject}" cannot name a plugin. Use letters, digits and dashes, as in "moon-lander".`);
  }
  const folder = plugins ?? relative('', defaultPluginFolder());
  const path = join(folder, `${name}.ts`);
  const existing = ['.ts', '.js', '/index.ts', '/index.js'].map((end) => join(folder, name + end)).find(existsSync);
  if (existing) throw new InputError(`${existing} already exists, and was left as it is. Choose another name.`);

  const catalogue = await loadCatalogue(pluginFolder(plugins && existsSync(plugins) ? plugins : undefined));
  const taken = catalogue.plugins.flatMap((plugin) => [plugin, ...(plugin.scenes ?? [])].map((each) => each.name));
  if (['arcade', ...taken].includes(name)) {
    throw new InputError(`There is a plugin or scene named "${name}" already. Choose another name.`);
  }

  const template = readFileSync(inPackage(`assets/templates/${scene ? 'scene' : 'mod'}.ts`), 'utf8');
  tryTo(`write ${path}`, () => {
    mkdirSync(folder || '.', { recursive: true });
    writeFileSync(path, template.replaceAll(PLACEHOLDER, name), { flag: 'wx' });
  });
  const play = `npx babylon-arcade play${plugins ? ` --plugins ${quoted(plugins)}` : ''}`;
  say(`Wrote ${path}. Run this, and open ${scene ? `"${name}"` : 'any game'}; each save applies at once:\n  ${play}`);
  return 0;
}
