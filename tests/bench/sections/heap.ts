import { arcadeOn } from '../../browser/arcade.ts';
import { withBrowser, withSite } from '../browser.ts';
import { SCENES } from '../game.ts';
import { row } from '../table.ts';

/** The heap holds compiled code too, which grows for about a thousand frames. */
const WARM_UP = { minutes: 10, frames: 1200 };
const MEASURED = { minutes: 30, frames: 180 };

/** Plays so much game time in so many frames, and starts again whenever the game is over. */
async function play({ minutes, frames }) {
  const restart = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyR', bubbles: true }));
  for (let frame = 0; frame < frames; frame++) {
    window.arcade.step((minutes * 3600) / frames);
    await new Promise(requestAnimationFrame);
    if (window.arcade.report().status.finished) restart();
  }
  // This drops the history, which has its own cap.
  restart();
}

async function growthOf(page, scene) {
  const devtools = await page.context().newCDPSession(page);
  const held = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  };
  const heldAfter = async (stretch) => {
    await page.evaluate(play, stretch);
    // A frame that is drawn between collecting and reading adds its garbage.
    return Math.min(await held(), await held(), await held());
  };
  await arcadeOn(page).open(`scene=${scene}&autopilot&paused`);
  const warm = await heldAfter(WARM_UP);
  return row(
    `${scene}, after ${MEASURED.minutes} minutes more`,
    (await heldAfter(MEASURED)) / warm,
    `× ${warm.toFixed(0)} MB`,
    ['<', 1.05],
  );
}

async function growths(page) {
  await page.setViewportSize({ width: 320, height: 180 });
  const rows = [];
  for (const scene of SCENES) rows.push(await growthOf(page, scene));
  return rows;
}

export const measure = () => withBrowser((browser) => withSite('index.html', browser, growths));
