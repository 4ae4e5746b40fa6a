import { expect } from '@playwright/test';
import { putAndReadRecords } from './database.ts';
import { test as base } from './warm-pages.ts';

export { expect };

/** Drives the page as a player or a script would. */
export function arcadeOn(page) {
  return {
    /** Opens `?query` at low quality, and waits for the first frame. */
    async open(query = '') {
      await this.saved();
      await page.goto(`./?${query}${query.includes('quality=') ? '' : '&quality=low'}`);
      await page.evaluate(() => window.arcade.ready);
    },
    /** Leaving a page abandons its open transactions, and a script leaves sooner than any player could. */
    async saved() {
      // A transaction waits for all earlier ones that write.
      if (page.url().startsWith('http')) await page.evaluate(putAndReadRecords);
    },
    step: (ticks = 1) => page.evaluate((count) => window.arcade.step(count), ticks),
    report: (settings) => page.evaluate((each) => window.arcade.report(each), settings),
    stats: () => page.evaluate(() => window.arcade.stats()),

    /** Steps until the game is finished, for ten minutes of game time at most. */
    finish: () =>
      page.evaluate(() => {
        for (let i = 0; i < 600 && !window.arcade.report().status.finished; i++) window.arcade.step(60);
      }),

    /** Holds real keys down for some ticks. */
    async hold(keys, ticks) {
      for (const key of [keys].flat()) await page.keyboard.down(key);
      await this.step(ticks);
      for (const key of [keys].flat()) await page.keyboard.up(key);
    },

    /** Drops files on the page, each as `{ name, bytes }`. */
    async drop(...files) {
      const encoded = files.map(({ name, bytes }) => ({ name, base64: Buffer.from(bytes).toString('base64') }));
      await page.evaluate((all) => {
        const dataTransfer = new DataTransfer();
        const bytesOf = (base64) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
        for (const { name, base64 } of all) dataTransfer.items.add(new File([bytesOf(base64)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, encoded);
    },
  };
}

/** Every test fails on a console error, an uncaught exception or a request to another host. */
export const test = base.extend({
  /** A test that provokes an error takes it out of this list. */
  problems: [
    async ({ context }, use) => {
      const problems = [];
      const listeners = Object.entries({
        console: (message) => message.type() === 'error' && problems.push(message.text()),
        weberror: (failure) => problems.push(failure.error().stack),
        request(request) {
          const { protocol, hostname } = new URL(request.url());
          if (protocol.startsWith('http') && hostname !== '127.0.0.1') problems.push(`Asked for ${request.url()}`);
        },
      });
      for (const [event, listener] of listeners) context.on(event, listener);
      await use(problems);
      for (const [event, listener] of listeners) context.off(event, listener);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  arcade: ({ page }, use) => use(arcadeOn(page)),
});
