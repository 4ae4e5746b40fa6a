import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { checkSiteFolder, writeSite } from '../../src/cli/site-folder.ts';
import { Project } from './project.ts';

function withBuilds(files) {
  const builds = { 'one/index.html': '1', 'one/assets/a.js': '', 'two/index.html': '2', 'two/assets/b.js': '' };
  const project = new Project({ ...builds, ...files });
  onTestFinished(() => project.remove());
  return { project, publish: (build) => writeSite(project.path(build), project.path('site')) };
}

test('a build replaces the one before, and leaves all else in the folder', () => {
  const { project, publish } = withBuilds({ 'site/CNAME': 'mine' });
  publish('one');
  project.write('site/assets/logo.svg', 'mine');
  publish('two');
  expect(['index.html', 'CNAME', 'assets/logo.svg'].map((file) => project.read(`site/${file}`))).toEqual([
    '2',
    'mine',
    'mine',
  ]);
  expect(['a.js', 'b.js'].map((file) => existsSync(project.path(`site/assets/${file}`)))).toEqual([false, true]);
});

test('a file that no build wrote is not overwritten, and nothing is written', () => {
  const { project, publish } = withBuilds({ 'site/index.html': 'mine' });
  expect(() => publish('one')).toThrow('index.html is not from an earlier build');
  expect(project.read('site/index.html')).toBe('mine');
  expect(existsSync(project.path('site/assets'))).toBe(false);
});

test('the record of a build cannot reach outside its folder', () => {
  const { project, publish } = withBuilds({ 'site/.babylon-arcade-files': '../notes.txt\n', 'notes.txt': 'mine' });
  publish('one');
  expect(project.read('notes.txt')).toBe('mine');
});

test('a file, or a place in the plugin folder, is refused as the site’s folder', () => {
  const { project } = withBuilds();
  const check = (out) => () => checkSiteFolder(project.path(out), project.path('plugins'));
  expect(check('one/index.html')).toThrow('is a file');
  expect(check('plugins/site')).toThrow('is in the plugin folder');
});
