import { readFileSync } from 'node:fs';
import { readCourse } from '../../dist/index.js';
import { expect, test } from './arcade.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.getByRole('dialog', { name: 'Draw a course' }).getByRole('status');

const ring = (angle) => [0.3 * Math.cos(angle), 0.3 * Math.sin(angle)];
const eight = (angle) => [0.4 * Math.cos(angle), 0.35 * Math.sin(2 * angle)];
/** Out, and back over the same stroke. */
const hairpin = (angle) => [0.4 * Math.cos(angle), 0.004 * Math.sin(angle)];

async function openPad(page, arcade) {
  await arcade.open('scene=race');
  await page.keyboard.press('Escape');
  await button(page, 'Draw a course').click();
  return page.getByRole('img', { name: 'Drawing pad' }).boundingBox();
}

function pointsOf(shape, { x, y, width, height }) {
  return Array.from({ length: 33 }, (_, step) => shape((step * Math.PI) / 16)).map(([across, down]) => ({
    x: x + width * (0.5 + across),
    y: y + height * (0.5 + down),
  }));
}

async function drawByMouse(page, points) {
  for (const [step, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test.use({ viewport: { width: 640, height: 560 } });

test('a figure of eight outlasts Esc and a reload, is saved as a PNG, and is raced', async ({ page, arcade }) => {
  await drawByMouse(page, pointsOf(eight, await openPad(page, arcade)));
  await expect(verdict(page)).toHaveText('That is a lap, with a bridge.');
  await page.keyboard.press('Escape');
  await openPad(page, arcade);
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await expect(verdict(page)).toHaveText('That is a lap, with a bridge.');

  const download = page.waitForEvent('download');
  await button(page, 'Save as PNG').click();
  expect((await download).suggestedFilename()).toBe('My course.png');
  const saved = await readCourse(readFileSync(await (await download).path()));
  expect([saved.length > 10 * saved.width, saved.crossings.length]).toEqual([true, 1]);

  await button(page, 'Race it').click();
  await expect(page).toHaveURL(/arcade\.level=My%20course\.png/);
});

test('a drawing that is no loop is refused on the pad itself', async ({ page, arcade }) => {
  await drawByMouse(page, pointsOf(hairpin, await openPad(page, arcade)));
  await expect(button(page, 'Race it')).toBeDisabled();
  await expect(verdict(page)).not.toContainText('That is a lap');
});

test.describe('on a phone held sideways', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 640, height: 360 } });

  test('the pad takes most of the screen, and a finger draws on it', async ({ page, arcade }) => {
    const pad = await openPad(page, arcade);
    expect(pad.width).toBeGreaterThan(380);
    const devtools = await page.context().newCDPSession(page);
    for (const [step, point] of pointsOf(ring, pad).entries()) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: [point],
      });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(verdict(page)).toHaveText('That is a lap.');
    await button(page, 'Race it').tap();
    await expect(page).toHaveURL(/arcade\.level=/);
  });
});
