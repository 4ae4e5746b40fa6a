import { readFileSync } from 'node:fs';
import { Document, NodeIO } from '@gltf-transform/core';
import { decode } from 'fast-png';
import { readCourse } from '../../dist/index.js';
import { drawPng, randomCoursePng } from '../levels/draw.ts';
import { expect, test } from './arcade.ts';
import { plan, playByKeyboard } from './pilots.ts';

const GREEN = { width: 4, height: 4, ground: 'lime' };

const fixture = (name) => ({ name, bytes: readFileSync(new URL(`../fixtures/ghosts/${name}`, import.meta.url)) });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const gap = (page) => page.getByLabel('Gap to your best lap');

/** Drops a course, and stands its race at tick 0. */
async function dropCourse(page, arcade, file, query = '') {
  await arcade.open(`scene=race&paused&${query}`);
  await arcade.drop(file);
  await expect(page).toHaveURL(/arcade\.level=/);
  await page.evaluate(() => window.arcade.pause());
  await page.keyboard.press('KeyR');
}

test('the race is driven by real keys, and restarts at once', { tag: '@main' }, async ({ page, arcade }) => {
  await arcade.open('scene=race&paused');
  const start = await arcade.report();
  await arcade.hold('ArrowUp', 300);
  const { speed } = (await arcade.report()).status;
  expect(speed).toBeGreaterThan(0.6);
  await expect(page.locator('.hud')).toContainText(`${Math.round(100 * speed)} km/h`);
  await arcade.hold(['ArrowUp', 'ArrowLeft'], 90);
  expect((await arcade.report()).status.crashes).toBe(1);
  await page.keyboard.press('KeyR');
  expect(await arcade.report()).toEqual(start);
});

test('a dropped drawing is read off the main thread, and raced as in Node', { tag: '@main' }, async ({
  page,
  arcade,
}) => {
  const level = { name: 'loop.png', bytes: randomCoursePng(4, { road: 30 }) };
  const worker = page.waitForEvent('worker');
  await dropCourse(page, arcade, level);
  expect((await worker).url()).toContain('course-worker');
  const { actions, moves, report } = await plan({ scene: 'race', level }, 'keyboard');
  await page.evaluate(playByKeyboard, { actions, moves });
  expect(await arcade.report()).toEqual(report);
  await expect(page.getByRole('dialog')).toContainText('Best races');
});

test('a loop drawn on the pad is saved as a course, and raced', async ({ page, arcade }) => {
  await page.setViewportSize({ width: 640, height: 560 });
  await arcade.open('scene=race');
  await page.keyboard.press('Escape');
  await button(page, 'Draw a course').click();
  const { x, y, width, height } = await page.getByRole('img', { name: 'Drawing pad' }).boundingBox();
  for (let step = 0; step <= 24; step++) {
    const angle = (step * Math.PI) / 12;
    await page.mouse.move(x + width * (0.5 + 0.3 * Math.cos(angle)), y + height * (0.5 + 0.3 * Math.sin(angle)));
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await expect(page.getByText('That is a lap.')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Save as PNG').click();
  expect((await download).suggestedFilename()).toBe('My course.png');
  const saved = await readCourse(readFileSync(await (await download).path()));
  expect(saved.length).toBeGreaterThan(10 * saved.width);

  await button(page, 'Race it').click();
  await expect(page).toHaveURL(/arcade\.level=My%20course\.png/);
});

test('a best lap is kept as a ghost, with the live gap to it', async ({ page, arcade }) => {
  const level = fixture('ring.csv');
  await dropCourse(page, arcade, level, 'mode=time-trial');
  await page.evaluate(
    playByKeyboard,
    await plan({ scene: 'race', level, options: { mode: 'time-trial' } }, 'keyboard'),
  );
  await expect(page.getByRole('dialog')).toContainText('This game');

  await arcade.open('scene=race&mode=time-trial&arcade.level=ring.csv&paused&autopilot');
  await expect(gap(page)).toBeHidden();
  await arcade.step(450);
  await expect(gap(page)).toHaveText(/^[+−]0\.\d\d$/);
});

test('a ghost of format 1 opens and drives', async ({ page, arcade }) => {
  await arcade.open('scene=spacewar&paused');
  await arcade.drop(fixture('format-1.json'));
  await expect(page.getByRole('status')).toContainText('imported');
  await arcade.open('scene=race&mode=time-trial&arcade.level=ring.csv&paused&autopilot');
  await arcade.step(450);
  await expect(gap(page)).toHaveText(/^[+−]\d\.\d\d$/);
});

/** A huge green wedge far from its origin, with its texture in a file of its own. */
async function wedgeFiles() {
  const model = new Document();
  const buffer = model.createBuffer();
  const accessor = (type, values) => model.createAccessor('', buffer).setType(type).setArray(new Float32Array(values));
  const texture = model.createTexture().setURI('paint.png').setMimeType('image/png').setImage(drawPng('', GREEN));
  const primitive = model
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', [900, 500, 0, 1000, 500, 0, 950, 590, 150]))
    .setAttribute('TEXCOORD_0', accessor('VEC2', [0, 0, 1, 0, 0, 1]))
    .setMaterial(model.createMaterial().setBaseColorTexture(texture).setDoubleSided(true));
  model.createScene().addChild(model.createNode().setMesh(model.createMesh().addPrimitive(primitive)));
  const { json, resources } = await new NodeIO().writeJSON(model);
  const files = { 'wedge.gltf': Buffer.from(JSON.stringify(json)), ...resources };
  return Object.entries(files).map(([name, bytes]) => ({ name, bytes }));
}

/** How many pixels are pure green where the player's car stands. */
async function greenAtCar(page) {
  const { data, channels } = decode(await page.screenshot({ clip: { x: 260, y: 200, width: 120, height: 110 } }));
  return data.filter((red, at) => at % channels === 0 && red < 25 && data[at + 1] > 90 && data[at + 2] < 25).length;
}

test('a dropped model becomes the car, scaled and grounded, asks for its texture, turns and is kept', async ({
  page,
  arcade,
}) => {
  const files = await wedgeFiles();
  const isTexture = ({ name }) => name.endsWith('.png');
  await arcade.open('scene=race&paused');
  expect(await greenAtCar(page)).toBe(0);
  await arcade.drop(...files.filter((file) => !isTexture(file)));
  await expect(page.getByRole('alert')).toContainText('"paint.png"');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await arcade.drop(files.find(isTexture));
  await expect.poll(() => greenAtCar(page)).toBeGreaterThan(500);

  const upright = await greenAtCar(page);
  await button(page, 'Turn').click();
  await expect.poll(() => greenAtCar(page)).toBeLessThan(upright / 2);
  await button(page, 'Turn').click();
  await expect.poll(() => greenAtCar(page)).toBeGreaterThan(500);
  await button(page, 'Done').click();
  await arcade.open('scene=race&paused');
  expect(await greenAtCar(page)).toBeGreaterThan(500);
});
