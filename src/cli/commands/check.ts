import { describeLevel } from '../../levels/index.ts';
import type { CommandLine } from '../command-line.ts';
import { print } from '../output.ts';
import { readUserFile } from '../user-files.ts';

export async function check({ subject }: CommandLine): Promise<number> {
  print(JSON.stringify(await describeLevel(readUserFile(subject))));
  return 0;
}
