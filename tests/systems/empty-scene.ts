import { openScene } from 'babylon-arcade/testing';

/** A game in which only the shared systems run. */
export function openEmptyScene() {
  return openScene('empty', { plugins: [{ name: 'empty', scenes: [{ name: 'empty', setup() {} }] }] });
}
