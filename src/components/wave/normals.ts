import type { Sheet } from './sheet.ts';

/** Each vertex's normal: at right angles to the lines between its neighbours across and up. */
export function normalsOf(positions: Float32Array, { columns, rows }: Sheet): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const at = 3 * (row * columns + column);
      const left = column > 0 ? at - 3 : at;
      const right = column < columns - 1 ? at + 3 : at;
      const below = row > 0 ? at - 3 * columns : at;
      const above = row < rows - 1 ? at + 3 * columns : at;

      const acrossX = positions[right] - positions[left];
      const acrossY = positions[right + 1] - positions[left + 1];
      const acrossZ = positions[right + 2] - positions[left + 2];
      const upX = positions[above] - positions[below];
      const upY = positions[above + 1] - positions[below + 1];
      const upZ = positions[above + 2] - positions[below + 2];

      const x = acrossY * upZ - acrossZ * upY;
      const y = acrossZ * upX - acrossX * upZ;
      const z = acrossX * upY - acrossY * upX;
      const length = Math.sqrt(x * x + y * y + z * z) || 1;
      normals[at] = x / length;
      normals[at + 1] = y / length;
      normals[at + 2] = z / length;
    }
  }
  return normals;
}
