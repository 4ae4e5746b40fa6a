import type { Entity } from '../../ecs/component.ts';
import { countOf, listOf, type Runs } from '../../ecs/runs.ts';
import { boxOf, Grid, indexAt } from './grid.ts';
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
