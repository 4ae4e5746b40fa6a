// Most of a page load is compiling scripts, and Chromium keeps that work only within one process and one context. So
// each test gets a new page and empty storage, but its page is opened by a blank one that lives as long as the worker.
import { test as base } from '@playwright/test';
import { inCheckout } from '../cli/project.ts';
import { serve } from './serve.ts';

// Without an icon of its own, a browser with tabs would ask the site for one.
const BLANK = '<link rel="icon" href="data:,">';

async function openBlankPage(browser, options) {
  const blank = await (await browser.newContext(options)).newPage();
  await blank.route('**', (route) => route.fulfill({ contentType: 'text/html', body: BLANK }), { times: 1 });
  await blank.goto('./');
  return blank;
}

async function leaveOnly(blank) {
  const context = blank.context();
  for (const page of context.pages()) if (page !== blank) await page.close();
  const devtools = await context.newCDPSession(blank);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(blank.url()).origin, storageTypes: 'all' });
  await devtools.detach();
}

export const test = base.extend({
  siteFolder: [inCheckout('dist/site'), { scope: 'worker' }],
  site: [
    async ({ siteFolder }, use) => {
      const { url, close } = await serve(siteFolder);
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  /** One for each kind of device. They end with the browser. */
  blankPages: [new Map(), { scope: 'worker' }],
  async blankPage({ blankPages, browser, baseURL, hasTouch, isMobile }, use) {
    const options = { baseURL, hasTouch, isMobile };
    const key = JSON.stringify(options);
    if (!blankPages.has(key)) blankPages.set(key, await openBlankPage(browser, options));
    await use(blankPages.get(key));
    await leaveOnly(blankPages.get(key));
  },

  context: ({ blankPage }, use) => use(blankPage.context()),
  async page({ blankPage, viewport }, use) {
    const [page] = await Promise.all([blankPage.waitForEvent('popup'), blankPage.evaluate(() => void window.open())]);
    await page.setViewportSize(viewport);
    await page.bringToFront();
    await use(page);
  },
});
