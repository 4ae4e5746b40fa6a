// Imports and checks plugins, in Node and the page alike. `node/` finds their files on a disk, and `text/` runs one
// that the page holds as text.
export * from './load.ts';
export { placeInPage } from './page-place.ts';
