import { expect, onTestFinished, test } from 'vitest';
import { listPluginFiles } from '../../src/registry/node/files.ts';
import { Project } from '../cli/project.ts';

function foundAmong(...paths) {
  const project = new Project(Object.fromEntries(paths.map((path) => [path, ''])));
  onTestFinished(() => project.remove());
  return listPluginFiles(project.folder)
    .map(({ file }) => file)
    .filter((file) => !file.startsWith('src/'));
}

test('every .ts or .js file directly in the folder is a plugin, and so is a subfolder’s index', () => {
  const found = foundAmong('b.js', 'a.ts', 'c/index.ts', 'c/view.ts', 'd/index.js', 'e/other.ts', 'f/g/index.ts');
  expect(found).toEqual(['a.ts', 'b.js', 'c/index.ts', 'd/index.js']);
});

test('helpers, hidden files, tests, declarations and other files are passed over', () => {
  const others = ['_helper.ts', '.hidden.ts', '_parts/index.ts', 'a.test.ts', 'a.spec.js', 'a.d.ts', 'a.png', 'a.ts~'];
  expect(foundAmong(...others)).toEqual([]);
});

test('the built-in scenes are found as any plugin is', () => {
  expect(listPluginFiles().map(({ file }) => file)).toContain('src/scenes/spacewar/index.ts');
});
