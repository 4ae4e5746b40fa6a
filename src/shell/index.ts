// The page. `App` runs without a browser, which `browser/` and `ui/` connect it to.
export { App } from './app.ts';
export { startPage } from './browser/page.ts';
export { BrowserPlatform } from './browser/platform.ts';
