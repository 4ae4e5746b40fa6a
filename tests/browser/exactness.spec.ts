import { SCENES } from '../scenes/names.ts';
import { expect, test } from './arcade.ts';
import { takeOverFrames } from './frames.ts';
import { autopilotReport } from './headless.ts';

const TICKS = 3000;

for (const scene of SCENES) {
  test(`${scene} has Node's hash after 3,000 ticks, at 30, 60 and 144 frames a second`, async ({ page, arcade }) => {
    await takeOverFrames(page);
    await arcade.open(`scene=${scene}&seed=7&autopilot&paused`);
    const inNode = await autopilotReport(scene, 7, TICKS);

    for (const rate of [30, 60, 144]) {
      const ticksByFrames = await page.evaluate(
        async ([perSecond, ticks]) => {
          await window.runFrames(0);
          window.arcade.resume();
          await window.runFrames(Math.floor(((ticks - 5) * perSecond) / 60), perSecond, perSecond * 10);
          window.arcade.pause();
          return window.arcade.report().tick;
        },
        [rate, TICKS],
      );
      expect(Math.abs(TICKS - 5 - ticksByFrames)).toBeLessThanOrEqual(1);
      await arcade.step(TICKS - ticksByFrames);
      expect(await arcade.report()).toEqual(inNode);
      await page.keyboard.press('KeyR');
    }
  });
}
