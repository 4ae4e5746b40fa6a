import { rmSync } from 'node:fs';
import { arcadeOn } from '../../browser/arcade.ts';
import { Project } from '../../cli/project.ts';
import { VIEWPORT, withBrowser } from '../browser.ts';
import { row } from '../table.ts';
import { mediansOf, timeOf } from '../timing.ts';

const FILE = 'plugins/sign.ts';
const SETTLE_MILLISECONDS = 300;

const showing = (text) => `import { definePlugin } from 'babylon-arcade';
export default definePlugin({ name: 'sign', mods: [{ hud: () => [{ value: '${text}' }] }] });`;

async function timeReloads(browser, project) {
  const page = await browser.newPage({ baseURL: await project.play(), viewport: VIEWPORT });
  await arcadeOn(page).open('scene=spacewar&autopilot');
  const until = (change, text, isShown) => async () => {
    await page.waitForTimeout(SETTLE_MILLISECONDS);
    return timeOf(async () => {
      change();
      await page.waitForFunction(
        ([sign, wanted]) => document.body.textContent.includes(sign) === wanted,
        [text, isShown],
      );
    });
  };
  const times = await mediansOf(
    {
      added: until(() => project.write(FILE, showing('Added')), 'Added', true),
      saved: until(() => project.write(FILE, showing('Saved')), 'Saved', true),
      deleted: until(() => rmSync(project.path(FILE)), 'Saved', false),
    },
    7,
  );
  return Object.entries(times).map(([change, time]) =>
    row(`A plugin is ${change}, until it shows`, time, 'ms', ['<', 500]),
  );
}

export async function measure() {
  const project = new Project({ 'plugins/_empty.ts': '' });
  try {
    return await withBrowser((browser) => timeReloads(browser, project));
  } finally {
    project.remove();
  }
}
