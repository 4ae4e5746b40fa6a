import type { Sheet } from '../../components/wave/sheet.ts';

/** Texture coordinates from the bottom left, and triangles that run anticlockwise where the picture reads rightly. */
export function gridOf({ columns, rows }: Sheet): { uvs: number[]; indices: number[] } {
  const uvs: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      uvs.push(column / (columns - 1), row / (rows - 1));
      if (row === 0 || column === 0) continue;
      const corner = row * columns + column;
      const below = corner - columns;
      indices.push(below - 1, below, corner - 1, below, corner, corner - 1);
    }
  }
  return { uvs, indices };
}
