// The looks that need a browser: pictures, text and models. A view hands its context to the test.
import { readFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { inCheckout, Project } from '../cli/project.ts';
import * as models from '../render/model-files.ts';
import { test as base, expect } from './arcade.ts';

const PLUGIN = `
import { Camera, definePlugin, Position } from 'babylon-arcade';
export default definePlugin({
  name: 'studio',
  looks: { subject: { shape: 'box' } },
  scenes: [{
    name: 'studio',
    sky: { top: 0 },
    setup: (world) => world.spawn(Position({ z: 20 }), Camera({ halfHeight: 4.5 })),
  }],
  mods: [{ view: () => import('./view.ts') }],
});`;
const VIEW = `
import { Animated, Label, Look, Position, Size, Tilt } from 'babylon-arcade';
export default (context) => {
  const spawn = (...parts) => context.world.spawn(Look({ name: 'subject' }), Position(), ...parts);
  const drawTick = async () => {
    arcade.step();
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  };
  Object.assign(window, { context, spawn, drawTick, Animated, Label, Look, Position, Size, Tilt });
};`;
const PIXELS_A_UNIT = 40;

const test = base.extend({
  siteFolder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const user = new Project({ 'plugins/studio/index.ts': PLUGIN, 'plugins/studio/view.ts': VIEW });
      expect(await user.run('build', '--out', 'site')).toMatchObject({ code: 0 });
      await use(user.path('site'));
      user.remove();
    },
    { scope: 'worker', timeout: 200_000 },
  ],
});
test.describe.configure({ mode: 'default' });
test.beforeEach(({ arcade }) => arcade.open('scene=studio&paused'));

/** Makes a file the subject's look, under the key of its kind. Resolves to the message if it is refused. */
async function show(page, kind, body, more = {}, name = 'subject.png') {
  await page.route(`**/${name}`, (route) =>
    route.fulfill({ body: Buffer.from(body), contentType: name.endsWith('.svg') ? 'image/svg+xml' : 'image/png' }),
  );
  return page.evaluate(
    ([key, file, settings]) =>
      context.setLook('subject', { [key]: new URL(file, location.href), ...settings }).catch(({ message }) => message),
    [kind, name, more],
  );
}

const showModel = (page, gltf) => show(page, 'model', JSON.stringify(gltf), {}, 'subject.gltf');

/** The colour at each of these points of the world's XY plane, once the next tick is drawn. */
async function colorsAt(page, ...points) {
  await page.evaluate(async () => {
    await drawTick();
    await context.scene.whenReadyAsync();
    await drawTick();
  });
  const { data, width, height, channels } = decode(await page.screenshot());
  return points.map(([x, y]) => {
    const at =
      channels * (Math.round(height / 2 - y * PIXELS_A_UNIT) * width + Math.round(width / 2 + x * PIXELS_A_UNIT));
    return ['r', 'g', 'b'].filter((_, i) => data[at + i] > 100).join('');
  });
}

/** A row of squares, each of a colour as in 'r' or 'gb'. */
function sheet(...colors) {
  const side = 16;
  const pixel = (i) =>
    [...'rgb'].map((part) => (colors[Math.floor(i / side) % colors.length].includes(part) ? 255 : 0));
  const data = Uint8Array.from(Array.from({ length: side * side * colors.length }, (_, i) => pixel(i)).flat());
  return encode({ width: side * colors.length, height: side, channels: 3, data });
}

test('a model loads with a light, instances, meshopt or Draco, and no other host is asked', async ({ page }) => {
  await page.evaluate(() => (window.subject = spawn()));
  for (const [gltf, height] of [
    [models.lit(), 3],
    [models.instanced(), 16],
    [await models.meshopt('EXT_meshopt_compression', 0), 3],
    [await models.meshopt('KHR_meshopt_compression', 1), 3],
    [await models.draco(), 3],
    [models.needing('KHR_materials_emissive_strength'), 3],
  ]) {
    expect(await showModel(page, gltf)).toBeUndefined();
    const drawn = await page.evaluate(async () => {
      await drawTick();
      const { min, max } = context.nodeOf(subject).getHierarchyBoundingVectors();
      return [max.y - min.y, context.scene.lights.length];
    });
    expect(drawn, gltf.extensionsUsed[0]).toEqual([expect.closeTo(height), 2]);
  }
});

test('a model that needs what cannot be read is refused by name', async ({ page }) => {
  expect(await showModel(page, models.withKtx2(true))).toMatch(/^The model has a KTX2 texture/);
  expect(await showModel(page, models.withKtx2(false))).toMatch(/^The model has a KTX2 texture/);
  expect(await showModel(page, models.needing('ACME_fur'))).toMatch(/^The model needs the glTF extension ACME_fur/);
});

test('parts that share a material keep their modes, and an opaque one ignores opacity', async ({ page }) => {
  await showModel(page, models.inModes(4, 1, 5, 0, 2, 3, 6));
  const modes = await page.evaluate(async () => {
    const subject = spawn();
    await drawTick();
    const parts = context.nodeOf(subject).getChildMeshes();
    return parts.filter(({ material }) => material).map(({ material }) => material.fillMode);
  });
  // Babylon's numbers for triangles, lines, a strip, points, a loop, a line strip and a fan.
  expect(modes).toEqual([0, 4, 7, 3, 5, 6, 8]);

  await showModel(page, models.inModes(4));
  await page.evaluate(() =>
    context.setLook('subject', { model: new URL('subject.gltf', location.href), turn: -Math.PI / 2 }),
  );
  expect(await colorsAt(page, [0.5, 0.5])).toEqual(['r']);
});

test('each skinned model has the pose of its own clip and time, whatever it had before', async ({ page }) => {
  await show(page, 'model', readFileSync(inCheckout('assets/arena/hero.glb')), {}, 'hero.glb');
  const tops = await page.evaluate(async () => {
    const cheering = (time, loop = 1) => Animated({ clip: 'cheer', time, speed: 0, loop });
    const heroes = [cheering(0), cheering(18), cheering(18 + 36), cheering(18 + 36, 0)].map((part) => spawn(part));
    const topOf = (hero) => {
      const skins = context.nodeOf(hero).getChildMeshes(false, (mesh) => mesh.skeleton && mesh.isVisible);
      skins[0].skeleton.prepare(true);
      return Math.max(
        ...skins.flatMap(({ sourceMesh }) => [...sourceMesh.getPositionData(true)].filter((_, i) => i % 3 === 1)),
      );
    };
    await drawTick();
    const first = heroes.map(topOf);
    context.world.add(heroes[1], cheering(0));
    await drawTick();
    return [...first, topOf(heroes[1])];
  });
  const [standing, leaping, looped, ended, back] = tops;
  expect(standing).toBeCloseTo(1.7, 1);
  expect(leaping).toBeGreaterThan(standing + 0.25);
  expect([looped, ended, back]).toEqual([leaping, standing, standing].map((top) => expect.closeTo(top)));
});

test('animated models leave nothing behind', async ({ page }) => {
  await show(page, 'model', readFileSync(inCheckout('assets/arena/hero.glb')), {}, 'hero.glb');
  const countsAfterAHero = () =>
    page.evaluate(async () => {
      const hero = spawn(Animated({ clip: 'run' }));
      await drawTick();
      context.world.destroy(hero);
      await drawTick();
      return [arcade.stats(), context.scene.skeletons.length];
    });
  const before = await countsAfterAHero();
  expect(await countsAfterAHero()).toEqual(before);
});

test('a clip moves the morph targets of one entity alone, and a wrong name is told', async ({ page }) => {
  await showModel(page, models.morphing());
  const influences = await page.evaluate(async () => {
    const entities = [15, 45].map((time) => spawn(Animated({ clip: 'grow', time, speed: 0 })));
    entities.push(spawn(Animated({ clip: 'shrink' })));
    await drawTick();
    const drawn = (entity) =>
      context.nodeOf(entity).getChildMeshes(false, (mesh) => mesh.isVisible && mesh.isAnInstance);
    return entities.map((entity) => drawn(entity)[0].sourceMesh.morphTargetManager.getTarget(0).influence);
  });
  expect(influences).toEqual([0.25, 0.75, 0]);
  await expect(page.getByText(/the clip "shrink", which is not there. Use "grow"/)).toBeVisible();
});

test('a sprite plays a named clip, looping or to its end', async ({ page }) => {
  await show(page, 'sprite', sheet('r', 'g', 'b'), { columns: 3, clips: { blink: [1, 2] } });
  await page.evaluate(() => {
    const clips = [{ clip: '' }, { time: 3 }, { time: 4 }, { time: 8 }, { time: 8, loop: 0 }, { time: -1 }];
    for (const [x, each] of clips.entries()) spawn(Position({ x }), Animated({ clip: 'blink', speed: 0, ...each }));
  });
  const points = [0, 1, 2, 3, 4, 5].map((x) => [x, 0]);
  expect(await colorsAt(page, ...points)).toEqual(['r', 'g', 'b', 'g', 'b', 'b']);
});

test('a sprite is stretched and mirrored by its size, and turned by its pitch', async ({ page }) => {
  await show(page, 'sprite', sheet('r', 'g'));
  await page.evaluate(() => {
    spawn(Size({ x: -3, y: 2 }));
    spawn(Position({ x: 5 }), Tilt({ pitch: Math.PI / 2 }));
  });
  expect(await colorsAt(page, [-2.8, 0.8], [2.8, -0.8], [3.2, 0], [1, 1.2])).toEqual(['g', 'r', '', '']);
  expect(await colorsAt(page, [5, 0.8], [5, -0.8])).toEqual(['g', 'r']);
});

test('a cut-off sheet is refused by name, and is tried again once it is mended', async ({ page }) => {
  const whole = sheet('g');
  await page.evaluate(() => spawn());
  expect(await show(page, 'sprite', whole.slice(0, -20))).toMatch(/^"subject.png" is cut off/);
  expect(await show(page, 'sprite', whole)).toBeUndefined();
  expect(await colorsAt(page, [0, 0])).toEqual(['g']);
});

test('an SVG with HTML in it is drawn', async ({ page }) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><foreignObject width="20" height="20">
    <div xmlns="http://www.w3.org/1999/xhtml" style="height:20px;background:blue"/></foreignObject></svg>`;
  await page.evaluate(() => spawn());
  expect(await show(page, 'sprite', svg, {}, 'subject.svg')).toBeUndefined();
  expect(await colorsAt(page, [0, 0])).toEqual(['b']);
});

test('text shows a label in place of the look’s own words, in its colour', async ({ page }) => {
  await page.evaluate(async () => {
    await context.setLook('subject', { text: 'I', size: 4, color: 0xffff00 });
    spawn();
    spawn(Position({ x: 4 }), Label({ text: 'O' }));
  });
  expect(await colorsAt(page, [0, 0], [1, 0], [4, 0], [4.85, 0])).toEqual(['rg', '', '', 'rg']);
});

test('a thousand texts are one draw call, also after many others have come and gone', async ({ page }) => {
  const [empty, ...counts] = await page.evaluate(async () => {
    await context.setLook('subject', { text: '' });
    const entities = Array.from({ length: 1000 }, () => spawn());
    await context.scene.whenReadyAsync();
    const calls = [];
    for (let round = 0; round < 8; round++) {
      for (const entity of round ? entities : []) context.world.add(entity, Label({ text: `+${round}${entity % 50}` }));
      await drawTick();
      calls.push(arcade.stats().drawCalls);
    }
    return calls;
  });
  expect(counts).toEqual(Array(7).fill(empty + 1));
});

test('the maze’s walls, which its view gives a material of its own, take the tint of their look', async ({
  page,
  arcade,
}) => {
  await arcade.open('scene=maze&seed=1&paused');
  await arcade.step(240);
  async function greenWith(tint) {
    await page.evaluate(async (color) => {
      const walls = context.world.query(Look).find((entity) => context.nodeOf(entity)?.name === 'walls');
      context.world.set(walls, Look, { tint: color });
      await drawTick();
    }, tint);
    const { data, channels } = decode(await page.screenshot());
    return data.filter((_, i) => i % channels === 1).reduce((sum, value) => sum + value, 0);
  }
  expect(await greenWith(0xff00ff)).toBeLessThan(0.8 * (await greenWith(0xffffff)));
});
