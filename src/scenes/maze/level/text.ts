import type { MazePlan } from 'babylon-arcade';

/** A maze as a file of `#` that reads back to the same `id`. It is far smaller than a picture, so it fits in a link. */
export function mazeText({ columns, rows, walls, start, goals }: MazePlan): Uint8Array {
  const tiles = Array.from(walls, (wall): string => (wall ? '#' : '.'));
  for (const goal of goals) tiles[goal] = 'G';
  tiles[start] = 'S';
  const lines = Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns).join(''));
  return new TextEncoder().encode(lines.join('\n'));
}
