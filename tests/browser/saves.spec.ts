import { readFileSync } from 'node:fs';
import { arcadeOn, expect, test } from './arcade.ts';
import { putAndReadRecords } from './database.ts';

const FORMAT_1 = readFileSync(new URL('../fixtures/saves/format-1.json', import.meta.url));
const SHOOTER = 'scene=shooter&paused';
const TABLE = 'scores/shooter/normal';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const scores = (page) => page.locator('.scores li');
const records = (page, put) => page.evaluate(putAndReadRecords, put);

async function exportSaves(page) {
  await page.keyboard.press('KeyP');
  await page.keyboard.press('KeyP');
  await button(page, 'Settings').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export saves').click();
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
}

test('two tabs lose none of each other’s scores or settings', async ({ page, arcade, context }) => {
  const otherPage = await context.newPage();
  const other = arcadeOn(otherPage);
  await Promise.all([arcade.open(SHOOTER), other.open(SHOOTER)]);
  await page.keyboard.press('KeyM');
  await otherPage.keyboard.down('Space');
  await Promise.all([arcade.finish(), other.finish()]);
  const played = [await other.report(), await arcade.report()].map(({ status }) => status.score);
  await button(otherPage, 'Settings').click();
  await button(otherPage, 'High').click();

  await expect.poll(async () => (await records(page))[TABLE].value.entries.map(({ value }) => value)).toEqual(played);
  await expect.poll(async () => (await records(page)).settings.value).toMatchObject({ muted: true, quality: 'high' });
});

test('a score outlasts a reload in the very moment that it is set', async ({ page, arcade }) => {
  await arcade.open(SHOOTER);
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      while (window.arcade.report().status.lives > 0) window.arcade.step(5);
      location.reload();
    }),
  ]);
  await expect.poll(async () => (await records(page))[TABLE]?.value.entries.length).toBe(1);
});

test('the autopilot sets no record', async ({ page, arcade }) => {
  await arcade.open('scene=shooter&difficulty=hard&autopilot&paused');
  await arcade.finish();
  await expect(page.getByText('No record was set')).toBeVisible();
  expect(Object.keys(await records(page)).filter((key) => key.startsWith('scores/'))).toEqual([]);
});

test('saves of format 1 open whole, are used, and are exported as they came', async ({ page, arcade }) => {
  await arcade.open(SHOOTER);
  await arcade.drop({ name: 'saves.json', bytes: FORMAT_1 });
  await expect(page.getByRole('status')).toContainText('imported');
  expect(await exportSaves(page)).toEqual(JSON.parse(FORMAT_1));

  await arcade.open(SHOOTER);
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await arcade.finish();
  await expect(scores(page)).toHaveText([/48,250/, /1,900/, /This game/]);
  await arcade.open('scene=maze&paused&arcade.level=corridor.txt');
  expect((await arcade.report()).scene).toBe('maze');
});

for (const [state, spoil] of Object.entries({
  blocked: () => {
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  },
  full: () => {
    IDBObjectStore.prototype.put = function put() {
      this.transaction.abort();
    };
  },
})) {
  test(`with storage ${state}, the game plays, and says once that it cannot save`, async ({ page, arcade }) => {
    await page.addInitScript(spoil);
    await arcade.open(SHOOTER);
    await page.keyboard.press('KeyM');
    await expect(page.getByRole('alert')).toHaveText(/cannot save/);
    await button(page, 'Dismiss').click();
    await arcade.finish();
    await expect(scores(page)).toHaveCount(1);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
