import { gzipSync } from 'node:zlib';
import { SCENES } from '../scenes/names.js';
import { expect, test } from './arcade.js';

const MOST_DRAW_CALLS = 40;
const MOST_KILOBYTES = { plain: 450, withModel: 650 };

for (const scene of SCENES) {
  test(`${scene} stays within its download and its draw calls`, async ({ page, context, arcade }) => {
    const responses = [];
    context.on('response', (response) => responses.push(response));
    await arcade.open(`scene=${scene}&autopilot&paused`);

    const paths = [...new Set(responses.map((response) => response.url()))];
    const scripts = await Promise.all(paths.filter((url) => url.endsWith('.js')).map((url) => page.request.get(url)));
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    const hasModel = paths.some((url) => url.endsWith('.glb'));
    expect(kilobytes).toBeGreaterThan(100);
    expect(kilobytes).toBeLessThanOrEqual(hasModel ? MOST_KILOBYTES.withModel : MOST_KILOBYTES.plain);

    for (let sample = 0; sample < 8; sample++) {
      const { drawCalls } = await arcade.stats();
      expect(drawCalls).toBeGreaterThan(0);
      expect(drawCalls).toBeLessThanOrEqual(MOST_DRAW_CALLS);
      await arcade.step(400);
    }
  });
}
