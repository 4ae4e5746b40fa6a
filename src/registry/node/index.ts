export * from './files.ts';
export * from './test-catalogue.ts';
