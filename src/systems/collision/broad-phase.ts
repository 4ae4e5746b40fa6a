import { countOf, type Entity, listOf, type Runs } from '../../ecs/index.ts';
import type { SweptSpheres } from './sweep.ts';

/** Up to this many pairs for each entity, testing them all is cheaper than building a grid. */
const FEW_PAIRS = 4;

const MANY_CELLS = -1;

/** Scratch space: pairs of an entity that may be near a box, and its cell. */
let near = new Int32Array();

type Visit = (a: Entity, b: Entity) => void;

/** Visits every pair that may touch, once. The fewer entities go into a grid, and the others stream past it. */
export function forEachNearPair(spheres: SweptSpheres, as: Runs, bs: Runs, visit: Visit): void {
  const [many, few] = [countOf(as), countOf(bs)];
  if (many < few) {
    forEachNearPair(spheres, bs, as, (b, a) => visit(a, b));
  } else if (many * few <= FEW_PAIRS * (many + few)) {
    for (const b of listOf(bs)) {
      for (let run = 0; run < as.length; run += 2) for (let a = as[run]; a < as[run + 1]; a++) visit(a, b);
    }
  } else {
    const boxes = listOf(bs).map((entity) => boxOf(spheres, entity));
    probe(spheres, as, new Grid(boxes, many), visit);
  }
}

function probe(spheres: SweptSpheres, runs: Runs, grid: Grid, visit: Visit): void {
  const count = findNear(spheres, runs, grid);
  for (let i = 0; i < count; i += 2) {
    const entity = near[i];
    if (near[i + 1] === MANY_CELLS) lookAround(spheres, entity, grid, visit);
    else for (const box of grid.cells[near[i + 1]] ?? []) visit(entity, box.entity);
  }
}

/**
 * The hot loop of a bullet swarm. What has kept within the grid's margin of where it ended need look into that cell
 * only, and most find it empty. The loop calls nothing: a call would make the compiler check every array in each turn.
 */
function findNear({ end, travel, radius }: SweptSpheres, runs: Runs, grid: Grid): number {
  const { left, top, cellsPerUnit, side, margin, isOccupied } = grid;
  const { x, z } = end;
  const { x: travelX, z: travelZ } = travel;
  if (near.length < 2 * countOf(runs)) near = new Int32Array(4 * countOf(runs));
  const found = near;
  let count = 0;
  for (let run = 0; run < runs.length; run += 2) {
    for (let entity = runs[run], to = runs[run + 1]; entity < to; entity++) {
      const slack = margin - radius[entity];
      const isSlow = Math.abs(travelX[entity]) < slack && Math.abs(travelZ[entity]) < slack;
      const row = indexAt((z[entity] - top) * cellsPerUnit, side - 1);
      const cell = row * side + indexAt((x[entity] - left) * cellsPerUnit, side - 1);
      if (isSlow && isOccupied[cell] === 0) continue;
      found[count++] = entity;
      found[count++] = isSlow ? cell : MANY_CELLS;
    }
  }
  return count;
}

function lookAround(spheres: SweptSpheres, entity: Entity, grid: Grid, visit: Visit): void {
  grid.forEachCell(boxOf(spheres, entity), 0, (index) => {
    for (const box of grid.cells[index] ?? []) {
      if (box.pairedWith !== entity) visit(entity, box.entity);
      box.pairedWith = entity;
    }
  });
}

const MAX_CELLS_A_SIDE = 256;
/** Cells around the boxes that stay empty, so that what lies beyond the grid meets nothing. */
const BORDER = 2;

/** The box on the XZ plane around all that a sphere touched in this tick. */
interface Box {
  readonly entity: Entity;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The last entity that it was paired with: two boxes can share several cells. */
  pairedWith: Entity;
}

function boxOf({ end, travel, radius }: SweptSpheres, entity: Entity): Box {
  const x = end.x[entity] - travel.x[entity] / 2;
  const z = end.z[entity] - travel.z[entity] / 2;
  const reachX = radius[entity] + Math.abs(travel.x[entity]) / 2;
  const reachZ = radius[entity] + Math.abs(travel.z[entity]) / 2;
  return { entity, left: x - reachX, right: x + reachX, top: z - reachZ, bottom: z + reachZ, pairedWith: 0 };
}

/** The row or column at an offset in cells. Whatever lies beyond the grid counts as on its rim. */
function indexAt(offset: number, last: number): number {
  return offset > 0 ? (offset < last ? offset | 0 : last) : 0;
}

/** Square cells, each with the boxes that come within `margin` units of it. */
class Grid {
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
