import { expect, test, YARD_OPEN } from './panel.ts';

const CRATE = 0xd00000;

test('each overlay draws where its thing is, and only while it is on', async ({ arcade, panel }) => {
  await arcade.open(YARD_OPEN);
  await arcade.hold('KeyD', 16);
  await panel.tab('Overlays');
  const marks = [
    ['Colliders', 0x5ef2a0, 4, 1],
    ['Velocities', 0xffc857, -2.4, 0],
    ['Headings', 0xff8ae2, -1.4, 0],
    ['Lines of yard', 0x0000ff, 0, -5],
  ];
  for (const [name, ...mark] of marks) {
    const before = await panel.pixels(...mark);
    await panel.switch(name).check();
    expect(await panel.pixels(...mark), name).toBeGreaterThan(before + 5);
    await panel.switch(name).uncheck();
  }
  const solid = await panel.pixels(CRATE, 4, 0);
  await panel.switch('Wireframe').check();
  expect(await panel.pixels(CRATE, 4, 0)).toBeLessThan(solid / 2);

  await panel.button("Open Babylon's inspector").click();
  await expect(panel.root.getByText(/^npm install .*@babylonjs\/inspector@/)).toBeVisible();
});

test('the free camera slides, zooms and turns, and gives the picture back', async ({ page, arcade, panel }) => {
  await arcade.open(YARD_OPEN);
  const { hash } = await arcade.report();
  const hasCrateAt = async (x, z) => (await panel.pixels(CRATE, x, z)) > 50;
  await panel.tab('Overlays');
  await panel.switch('Free camera').check();
  expect(await hasCrateAt(4, 0)).toBe(true);

  await page.mouse.move(...(await panel.placeOf(0, 0)));
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(...(await panel.placeOf(0, 4)));
  await page.mouse.up({ button: 'right' });
  expect([await hasCrateAt(4, 0), await hasCrateAt(4, 4)]).toEqual([false, true]);
  await page.mouse.wheel(0, 400);
  await expect.poll(() => hasCrateAt(2, 2)).toBe(true);
  await panel.root.getByLabel('Turn', { exact: true }).press('End');
  expect(await hasCrateAt(-2, -2)).toBe(true);

  await panel.switch('Free camera').uncheck();
  expect([await hasCrateAt(4, 0), (await arcade.report()).hash]).toEqual([true, hash]);
});
