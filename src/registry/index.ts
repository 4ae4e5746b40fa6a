// Imports and checks plugins, in Node and the page alike. `node/` finds their files on a disk.
export * from './load.ts';
