import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inCheckout } from '../cli/project.ts';
import { REFERENCE_PAGES } from './code-blocks.ts';
import { exportsOf, mentionedBy } from './public-types.ts';

const main = exportsOf(inCheckout('dist/index.d.ts'));
const testing = exportsOf(inCheckout('dist/testing.d.ts'));
const view = exportsOf(inCheckout('dist/render/view/index.d.ts'));
const all = [...main, ...testing, ...view];
const namesOf = (entries) => entries.map(({ name }) => name);

// After an addition, `npm run api` renews the listing. No line that is in it may go or change its meaning.
test('the public types are as listed', async () => {
  const sections = {
    'babylon-arcade': main,
    'babylon-arcade/testing': testing,
    'babylon-arcade/view': view,
    'Mentioned above': mentionedBy(all),
  };
  const listing = Object.entries(sections)
    .map(([title, entries]) => `# ${title}\n\n${entries.map(({ code }) => code).join('')}`)
    .join('\n')
    // Which file holds a type is not public.
    .replace(/import\("\..*?"\)\./g, '');
  await expect(listing).toMatchFileSnapshot('public-types.txt');
});

test('every export has a doc comment', () => {
  expect(namesOf(all.filter(({ isDocumented }) => !isDocumented))).toEqual([]);
});

test('the reference names every export', () => {
  const reference = REFERENCE_PAGES.map((page) => readFileSync(inCheckout(page), 'utf8')).join();
  expect(namesOf(all).filter((name) => !new RegExp(`\`${name}\\b`).test(reference))).toEqual([]);
});
