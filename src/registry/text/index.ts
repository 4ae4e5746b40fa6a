export { CodeError, compile } from './compile.ts';
export { type Library, textSource } from './source.ts';
