import { SCENES } from '../scenes/names.ts';
import { expect, test } from './arcade.ts';
import { downloadOf, MOST_DRAW_CALLS, mostDrawCalls } from './budgets.ts';

for (const scene of SCENES) {
  test(`${scene} stays within its download and its draw calls`, async ({ page, arcade }) => {
    const { kilobytes, limit } = await downloadOf(page, () => arcade.open(`scene=${scene}&autopilot&paused`));
    expect(kilobytes).toBeGreaterThan(100);
    expect(kilobytes).toBeLessThanOrEqual(limit);

    const drawCalls = await mostDrawCalls(arcade, scene);
    expect(drawCalls).toBeGreaterThan(0);
    expect(drawCalls).toBeLessThanOrEqual(MOST_DRAW_CALLS);
  });
}
