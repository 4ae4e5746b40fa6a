import { decode } from 'fast-png';
import { SCENES } from '../scenes/names.ts';
import { expect, test } from './arcade.ts';
import { takeOverFrames } from './frames.ts';

const nextFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

async function picture(page) {
  await nextFrames(page);
  return decode(await page.screenshot());
}

/** The share of colour values that plainly differ. */
function difference(a, b) {
  return a.data.filter((value, i) => Math.abs(value - b.data[i]) > 16).length / a.data.length;
}

test('a tab that is hidden for a minute comes back paused, and does not fast-forward', async ({ page, arcade }) => {
  await takeOverFrames(page);
  await arcade.open('scene=spacewar');
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.evaluate(() => window.runFrames(30));
  const { tick } = await arcade.report();

  await setHidden(true);
  await setHidden(false);
  await page.evaluate(() => window.runFrames(1, 1 / 60));
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect((await arcade.report()).tick).toBe(tick);

  await page.keyboard.press('Escape');
  await page.evaluate(() => window.runFrames(6));
  expect(Math.abs((await arcade.report()).tick - tick - 6)).toBeLessThanOrEqual(1);
});

for (const scene of SCENES) {
  test(`${scene} has the same picture and game after its WebGL context is lost and restored`, async ({
    page,
    arcade,
  }) => {
    await arcade.open(`scene=${scene}&autopilot&paused`);
    await arcade.step(400);
    const before = { report: await arcade.report(), picture: await picture(page) };

    await page.evaluate(async () => {
      const canvas = document.getElementById('picture');
      const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
      context.loseContext();
      await next('webglcontextlost');
      window.arcade.resume();
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      window.arcade.pause();
      context.restoreContext();
      await next('webglcontextrestored');
    });
    await expect.poll(async () => difference(before.picture, await picture(page))).toBeLessThan(0.002);
    expect(await arcade.report()).toEqual(before.report);
  });
}

test('50 scene switches, most in mid-load, leave nothing behind, and the last choice wins', async ({
  page,
  arcade,
}) => {
  await arcade.open('scene=spacewar&paused');
  const devtools = await page.context().newCDPSession(page);
  const counts = async () => {
    let listeners = 0;
    for (const expression of ['window', 'document', 'document.body', 'document.getElementById("picture")']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression });
      listeners += (await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners
        .length;
    }
    return { ...(await arcade.stats()), listeners, elements: await page.locator('main *').count() };
  };
  const before = await counts();

  await page.evaluate(async (scenes) => {
    const openings = [];
    for (let i = 0; i < 49; i++) {
      openings.push(window.arcade.open(scenes[i % scenes.length], { paused: true }));
      if (i % 11 === 0) await openings.at(-1);
      else if (i % 4 === 0) await new Promise((resolve) => setTimeout(resolve, 2 * i));
    }
    await Promise.all([...openings, window.arcade.open('spacewar', { paused: true })]);
  }, SCENES);

  expect((await arcade.report()).scene).toBe('spacewar');
  expect(await counts()).toEqual(before);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the picture stays sharp and whole through zoom, rotation and a frame of no size', async ({ page, arcade }) => {
  await arcade.open('scene=spacewar&paused&opponent=human');
  const devtools = await page.context().newCDPSession(page);
  const buffer = () => page.locator('#picture').evaluate(({ width, height }) => [width, height]);
  const show = (width, height, deviceScaleFactor) =>
    devtools.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });

  for (const [width, height, ratio] of [
    [640, 360, 2],
    [640, 360, 1.25],
    [360, 640, 1.25],
    [512, 288, 1.25],
  ]) {
    await show(width, height, ratio);
    await expect.poll(buffer).toEqual([width * ratio, height * ratio]);
  }

  await page.locator('main').evaluate(({ style }) => style.setProperty('max-height', '0'));
  await arcade.step(5);
  await nextFrames(page);
  await page.locator('main').evaluate(({ style }) => style.removeProperty('max-height'));
  await show(360, 640, 1);
  await expect.poll(buffer).toEqual([360, 640]);
  expect((await arcade.stats()).drawCalls).toBeGreaterThan(0);
});
