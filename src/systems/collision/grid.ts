import type { Entity } from '../../ecs/component.ts';
import type { SweptSpheres } from './sweep.ts';

const MAX_CELLS_A_SIDE = 256;
/** Cells around the boxes that stay empty, so that what lies beyond the grid meets nothing. */
const BORDER = 2;

/** The box on the XZ plane around all that a sphere touched in this tick. */
export interface Box {
  readonly entity: Entity;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The last entity that it was paired with: two boxes can share several cells. */
  pairedWith: Entity;
}

export function boxOf({ end, travel, radius }: SweptSpheres, entity: Entity): Box {
  const x = end.x[entity] - travel.x[entity] / 2;
  const z = end.z[entity] - travel.z[entity] / 2;
  const reachX = radius[entity] + Math.abs(travel.x[entity]) / 2;
  const reachZ = radius[entity] + Math.abs(travel.z[entity]) / 2;
  return { entity, left: x - reachX, right: x + reachX, top: z - reachZ, bottom: z + reachZ, pairedWith: 0 };
}

/** The row or column at an offset in cells. Whatever lies beyond the grid counts as on its rim. */
export function indexAt(offset: number, last: number): number {
  return offset > 0 ? (offset < last ? offset | 0 : last) : 0;
}

/** Square cells, each with the boxes that come within `margin` units of it. */
export class Grid {
  readonly left: number;
  readonly top: number;
  readonly cellsPerUnit: number;
  readonly side: number;
  readonly margin: number;
  readonly isOccupied: Uint8Array;
  readonly cells: (Box[] | undefined)[];

  /** `probes` is how many entities will look into it. */
  constructor(boxes: readonly Box[], probes: number) {
    const finite = boxes.filter(({ left, top }) => Number.isFinite(left + top));
    const left = finite.reduce((least, box) => Math.min(least, box.left), Infinity);
    const top = finite.reduce((least, box) => Math.min(least, box.top), Infinity);
    const span = finite.reduce((most, box) => Math.max(most, box.right - left, box.bottom - top), 0) || 1;
    const meanWidth = finite.reduce((sum, box) => sum + Math.abs(box.right - box.left), 0) / finite.length;

    // Cells smaller than the boxes, or many more cells than probes, cost more to fill than they save.
    const across = Math.ceil(Math.min(span / meanWidth, Math.sqrt(probes), MAX_CELLS_A_SIDE)) || 1;
    const cell = span / across;
    this.left = left - BORDER * cell;
    this.top = top - BORDER * cell;
    this.cellsPerUnit = 1 / cell;
    this.side = across + 2 * BORDER;
    this.margin = 0.75 * cell;
    this.cells = new Array(this.side * this.side).fill(undefined);
    this.isOccupied = new Uint8Array(this.cells.length);
    for (const box of boxes) {
      this.forEachCell(box, this.margin, (index) => {
        this.isOccupied[index] = 1;
        this.cells[index] ??= [];
        this.cells[index].push(box);
      });
    }
  }

  forEachCell(box: Box, margin: number, visit: (index: number) => void): void {
    const { left, top, cellsPerUnit, side } = this;
    const firstColumn = indexAt((box.left - margin - left) * cellsPerUnit, side - 1);
    const lastColumn = indexAt((box.right + margin - left) * cellsPerUnit, side - 1);
    const lastRow = indexAt((box.bottom + margin - top) * cellsPerUnit, side - 1);
    for (let row = indexAt((box.top - margin - top) * cellsPerUnit, side - 1); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) visit(row * side + column);
    }
  }
}
