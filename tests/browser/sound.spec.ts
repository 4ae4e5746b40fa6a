import { expect, test } from './arcade.ts';

/** Notes each sound that the page starts, and taps what reaches the speakers. */
function listen() {
  window.started = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    if (this.context instanceof AudioContext) window.started.push({ loop: this.loop });
    start.apply(this, values);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination && this.context instanceof AudioContext) {
      window.analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 16384 }));
    }
    return connect.call(this, target);
  };
  window.loudness = () => {
    const samples = new Float32Array(16384);
    window.analyser.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
}

const loudness = (page) => page.evaluate(() => window.loudness());

test('a game started by keyboard alone is heard, until it is muted or paused', async ({ page, arcade }) => {
  await page.addInitScript(listen);
  await arcade.open('scene=spacewar&opponent=human');
  await page.keyboard.down('Space');
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.started.map(({ loop }) => loop))].sort()))
    .toEqual([false, true]);
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.01);

  await page.keyboard.press('KeyM');
  await expect.poll(() => loudness(page)).toBe(0);
  await page.keyboard.press('KeyM');
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.01);
  await page.keyboard.press('Escape');
  await expect.poll(() => loudness(page)).toBe(0);
});

test('fast stepping makes no burst of noise', async ({ page, arcade }) => {
  await page.addInitScript(listen);
  await arcade.open('scene=shooter&autopilot&paused');
  await page.keyboard.press('KeyJ');
  const heardIn = (steps, ticks) =>
    page.evaluate(
      ([count, size]) => {
        window.started = [];
        // The clock stands still, so the test does not depend on the machine's speed.
        const now = performance.now();
        performance.now = () => now;
        for (let i = 0; i < count; i++) window.arcade.step(size);
        delete performance.now;
        return window.started.length;
      },
      [steps, ticks],
    );
  await expect.poll(() => heardIn(1, 10)).toBeGreaterThan(0);
  expect(await heardIn(1, 1500)).toBeLessThan(12);
  expect(await heardIn(1500, 1)).toBeLessThan(12);
});

test('without an audio device the game plays silently', async ({ page, arcade }) => {
  await page.addInitScript(() => {
    window.AudioContext = function refuse() {
      throw new DOMException('No device', 'NotSupportedError');
    };
  });
  await arcade.open('scene=spacewar');
  await page.keyboard.down('Space');
  await expect.poll(async () => (await arcade.report()).tick).toBeGreaterThan(30);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
