import { createRequire } from 'node:module';
import { entityOf, expect, test, YARD_OPEN } from './panel.ts';

const HIGHLIGHT = 0x7cc4ff;

test('the inspector is fetched when it is first opened, and leaves nothing behind', async ({ page, arcade, panel }) => {
  const fetched = [];
  page.on('response', (response) => fetched.push(response.text().catch(() => '')));
  const isFetched = async () => (await Promise.all(fetched)).some((text) => text.includes('Why did this change?'));
  await arcade.open('scene=yard&paused');
  const stats = await arcade.stats();
  expect(await isFetched()).toBe(false);

  await page.keyboard.press('Backquote');
  await expect(panel.rows).toHaveText([/Player ball/, /Crate/, /Camera/]);
  expect(await isFetched()).toBe(true);
  await panel.select('Crate');
  await page.keyboard.press('F2');
  await expect(panel.root).toBeHidden();
  await expect(page.locator('canvas')).toHaveCount(1);
  expect(await arcade.stats()).toEqual(stats);
});

test('entities are searched, clicked in the picture, edited and destroyed', { tag: '@main' }, async ({
  page,
  arcade,
  panel,
}) => {
  await arcade.open(YARD_OPEN);
  await panel.root.getByRole('searchbox').fill('collider');
  await expect(panel.rows).toHaveText([/Player ball/, /Crate/]);
  await panel.root.getByRole('searchbox').fill('cra');
  await expect(panel.rows).toHaveText([/Crate/]);

  await page.mouse.click(...(await panel.placeOf(-4.5, 0.3)));
  await expect(panel.details.getByRole('heading', { level: 2 })).toHaveText('Player ball #1');
  expect(await panel.pixels(HIGHLIGHT, -5.1, 1.1)).toBeGreaterThan(5);
  await arcade.hold('KeyD', 16);
  await expect(panel.field('Position.x')).toHaveValue('-3');

  await panel.type('Position.z', '2.5');
  await panel.type('yard.Ball.mood', '<b>glad</b>');
  await panel.type('yard.Ball.friend', '2');
  await panel.field('Position.y').fill('high');
  await page.keyboard.press('Enter');
  await expect(panel.root.getByRole('alert')).toContainText('Type a number');
  await panel.button('Remove Heading').click();
  await panel.root.getByLabel('Add a component').selectOption('Score');
  const ball = await entityOf(arcade, 1);
  expect(ball).toMatchObject({
    Position: { y: 0, z: 2.5 },
    'yard.Ball': { mood: '<b>glad</b>', friend: 2 },
    Score: {},
  });
  expect(ball.Heading).toBeUndefined();

  await panel.button('Select Crate #2').click();
  await expect(panel.field('arcade.Look.tint')).toHaveValue('#ff0000');
  await panel.button('Destroy the entity').click();
  expect(await entityOf(arcade, 2)).toBeUndefined();
});

test('typing in a field never steers, pauses or restarts the game', async ({ page, arcade, panel }) => {
  await arcade.open(YARD_OPEN);
  await arcade.step(5);
  await panel.select('Player ball');
  for (const field of [panel.field('yard.Ball.mood'), panel.root.getByRole('searchbox')]) {
    await field.click();
    await page.keyboard.type('rp`');
    await arcade.hold('KeyD', 5);
    await expect(field).toHaveValue('rp`d');
  }
  expect([(await arcade.report()).tick, (await entityOf(arcade, 1)).Position.x]).toEqual([15, -4]);

  // A click on a button hands the keys back.
  await panel.button('Step forward').click();
  await arcade.hold('KeyD', 16);
  expect((await entityOf(arcade, 1)).Position.x).toBe(-3);
});

test('the selection never jumps to another entity with its id, and a rewind brings it back', async ({
  arcade,
  panel,
}) => {
  await arcade.open(YARD_OPEN);
  await arcade.step(5);
  await panel.select('Spark');
  await arcade.step(20);
  await expect(panel.rows.last()).toHaveText(/4 Spark/);
  await expect(panel.rows.last()).toHaveAttribute('aria-selected', 'false');
  await expect(panel.details).toContainText('It has been destroyed');
  expect(await panel.pixels(HIGHLIGHT, 0, 6, 1)).toBe(0);
  await panel.button('Go to tick 1').click();
  await expect(panel.field('Lifetime.ticks')).toHaveValue('10');
  expect(await panel.pixels(HIGHLIGHT, 0, 6, 1)).toBeGreaterThan(5);
});

test('a list of 100,000 entities holds only the rows in view', async ({ page, arcade, panel }) => {
  await arcade.open(`${YARD_OPEN}&gravel=100000`);
  await expect(panel.root).toContainText('100,003 entities');
  await panel.select('Camera');
  await page.keyboard.press('End');
  await expect(panel.rows.last()).toHaveText(/100003 Gravel/);
  await expect(panel.rows.last()).toBeInViewport();
  expect(await panel.rows.count()).toBeLessThan(40);
  await panel.root.getByRole('searchbox').fill('gravel 54321');
  await expect(panel.rows).toHaveText([/54321 Gravel/]);
});

test('no tab has a serious accessibility finding or is too wide, on a desktop or a phone', async ({
  page,
  arcade,
  panel,
}) => {
  await page.addInitScript({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  await arcade.open(YARD_OPEN);
  await arcade.step(4000);
  await panel.select('Player ball');
  await panel.button('Why did Position.x change?').click();
  await panel.button('Step back').click();
  await panel.tab('Code');
  await panel.button('New plugin').click();
  for (const viewport of [undefined, { width: 360, height: 640 }]) {
    if (viewport) await page.setViewportSize(viewport);
    for (const tab of ['Entities', 'Resources', 'Systems', 'Code', 'Overlays', 'Replay']) {
      await panel.tab(tab);
      if (tab === 'Code') await expect(panel.field('Code of my-plugin.ts')).toBeVisible();
      const problems = await panel.root.evaluate(async (root) => {
        const { violations } = await window.axe.run(root);
        const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
        const parts = [root, ...root.querySelectorAll('.i-scroll, [role=tablist]')];
        return [
          ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          ...parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => `too wide: ${part.className}`),
        ];
      });
      expect(problems, tab).toEqual([]);
    }
  }
});
