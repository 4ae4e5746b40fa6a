import { expect, test } from 'vitest';
import { mergeTables } from '../../src/shell/saves/scores.ts';

const table = (unit, ...pairs) => ({ title: 'Best', unit, entries: pairs.map(([value, date]) => ({ value, date })) });

test('the most points rank first, and the shortest time', () => {
  expect(mergeTables(table('points', [5, 1]), table('points', [9, 2]))).toEqual(table('points', [9, 2], [5, 1]));
  expect(mergeTables(table('ticks', [9, 1]), table('ticks', [5, 2]))).toEqual(table('ticks', [5, 2], [9, 1]));
});

test('a tie does not take a place from the earlier game', () => {
  expect(mergeTables(table('points', [5, 2]), table('points', [5, 1]))).toEqual(table('points', [5, 1], [5, 2]));
});

test('a table keeps its ten best', () => {
  const twelve = table('points', ...Array.from({ length: 12 }, (_, i) => [i, i]));
  expect(mergeTables(undefined, twelve).entries.map(({ value }) => value)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test('importing the same entries twice adds them once', () => {
  const once = table('points', [9, 2], [5, 1]);
  expect(mergeTables(once, once)).toEqual(once);
});
