// The folder that `build` writes to, which may hold the user's files too.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../ecs/index.ts';
import { isWithin, tryTo } from './user-files.ts';

/** Names, one a line, the files that the last build wrote: the only ones that the next may replace or delete. */
const RECORD = '.babylon-arcade-files';

/** Refuses early what `writeSite` would refuse after the wait. */
export function checkSiteFolder(out: string, pluginFolder: string): void {
  if (isWithin(pluginFolder, resolve(out))) {
    throw new InputError(`${out} is in the plugin folder. Give --out a folder outside it.`);
  }
  if (existsSync(out) && !statSync(out).isDirectory()) throw new InputError(`${out} is a file. Give --out a folder.`);
  refuseToReplaceOthers(out, ['index.html']);
}

export function writeSite(built: string, out: string): void {
  const all = readdirSync(built, { recursive: true, encoding: 'utf8' });
  const files = all.filter((file) => statSync(join(built, file)).isFile()).map((file) => file.replaceAll('\\', '/'));
  refuseToReplaceOthers(out, files);
  const earlier = writtenEarlier(out);
  const record = (names: readonly string[]) => writeFileSync(join(out, RECORD), `${names.toSorted().join('\n')}\n`);

  tryTo(`write to ${out}`, () => {
    mkdirSync(out, { recursive: true });
    // If this is cut short, the next build still knows all that it wrote.
    record([...earlier, ...files]);
    for (const file of earlier) rmSync(join(out, file), { force: true });
    for (const file of files) {
      mkdirSync(dirname(join(out, file)), { recursive: true });
      copyFileSync(join(built, file), join(out, file));
    }
    record(files);
  });
}

function writtenEarlier(out: string): string[] {
  const path = join(out, RECORD);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : [];
  return lines.filter((file) => file !== '' && isWithin(out, join(out, file)));
}

function refuseToReplaceOthers(out: string, files: readonly string[]): void {
  const own = writtenEarlier(out);
  const other = files.find((file) => !own.includes(file) && existsSync(join(out, file)));
  if (other === undefined) return;
  throw new InputError(`${join(out, other)} is not from an earlier build, so it stays. Give --out another folder.`);
}
