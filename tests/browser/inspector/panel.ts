import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { Project } from '../../cli/project.ts';
import { test as base, expect } from '../arcade.ts';

export { expect };

const YARD = readFileSync(new URL('./yard.ts', import.meta.url));
const YARD_SIDE = 20;

function panelOn(page) {
  const root = page.getByRole('complementary', { name: 'Inspector' });
  const role = (kind) => (name) => root.getByRole(kind, { name, exact: true });
  const nextFrames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return {
    root,
    button: role('button'),
    field: role('textbox'),
    switch: role('switch'),
    rows: root.getByRole('listbox').getByRole('option'),
    details: root.getByRole('region', { name: 'Selected entity' }),
    tab: (name) => role('tab')(name).click(),
    select: (name) => root.getByRole('listbox').getByRole('option', { name }).click(),

    async type(name, text) {
      await this.field(name).fill(String(text));
      await page.keyboard.press('Enter');
      await page.keyboard.press('Escape');
    },

    /** Where a point of the yard is on the page. */
    async placeOf(x, z) {
      const { width, height } = await page.locator('#picture').boundingBox();
      const pixelsPerUnit = Math.min(width, height) / YARD_SIDE;
      return [width / 2 + x * pixelsPerUnit, height / 2 + z * pixelsPerUnit];
    },

    /** How many pixels of about this colour lie within `reach` units of a point of the yard. */
    async pixels(color, x, z, reach = 0.3) {
      await nextFrames();
      const [[left, top], [right, bottom]] = [
        await this.placeOf(x - reach, z - reach),
        await this.placeOf(x + reach, z + reach),
      ];
      const clip = { x: left, y: top, width: right - left, height: bottom - top };
      const { data, channels } = decode(await page.screenshot({ clip }));
      const wanted = [color >> 16, (color >> 8) & 255, color & 255];
      let found = 0;
      for (let i = 0; i < data.length; i += channels)
        found += wanted.every((value, c) => Math.abs(data[i + c] - value) < 80);
      return found;
    },
  };
}

/** The tests run on a site built with the yard, as a user would build it. */
export const test = base.extend({
  viewport: { width: 800, height: 600 },
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const project = new Project({ 'plugins/yard.js': YARD });
      expect(await project.run('build', '--out', 'site', '--plugins', 'plugins')).toMatchObject({ code: 0 });
      await use(project);
      project.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  siteFolder: [({ project }, use) => use(project.path('site')), { scope: 'worker' }],
  panel: ({ page }, use) => use(panelOn(page)),
});

export const YARD_OPEN = 'scene=yard&paused&inspect';

export async function entityOf(arcade, id) {
  return (await arcade.report({ entities: true })).entities.find((entity) => entity.id === id);
}

export const tickOf = async (arcade) => (await arcade.report()).tick;
