import { SCENES } from '../scenes/names.ts';
import { expect, test } from './arcade.ts';
import { BUTTONS, plugInPad } from './fake-pad.ts';
import { plan, playByKeyboard, playByPad, playByTouch } from './pilots.ts';

const OPTIONS = { shooter: { difficulty: 'easy' }, spacewar: { opponent: 'easy' }, maze: { start: 7 } };
const PLAYERS = { touch: playByTouch, pad: playByPad, keyboard: playByKeyboard };

test.use({ hasTouch: true, isMobile: true });

for (const scene of SCENES) {
  test(`${scene} is played to its end by touch, by pad and by keyboard, each alone`, async ({ page, arcade }) => {
    const options = OPTIONS[scene];
    await plugInPad(page);
    await arcade.open(`scene=${scene}&paused`);
    for (const [device, play] of Object.entries(PLAYERS)) {
      await page.evaluate(([name, keys]) => window.arcade.open(name, keys), [scene, { ...options, paused: true }]);
      const { actions, moves, report, canEnd } = await plan({ scene, options }, device);
      expect(report.status.finished, device).toBe(canEnd);
      await page.evaluate(play, { actions, moves, buttons: BUTTONS });
      expect(await arcade.report(), device).toEqual(report);
    }
  });
}
