import type { Entity } from '../../ecs/component.ts';
import type { SweptSpheres } from './sweep.ts';

/** Up to this many pairs, testing them all is cheaper than building a grid. */
const FEW_PAIRS = 256;
const MAX_CELLS_A_SIDE = 256;

type Visit = (a: Entity, b: Entity) => void;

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

interface Grid {
  readonly left: number;
  readonly top: number;
  readonly cellsPerUnit: number;
  /** The index of the last cell along either side. */
  readonly last: number;
  readonly cells: (Box[] | undefined)[];
}

/** Visits every pair that may touch, once. The shorter list goes into a grid, and the longer one streams past it. */
export function forEachNearPair(
  spheres: SweptSpheres,
  as: readonly Entity[],
  bs: readonly Entity[],
  visit: Visit,
): void {
  if (as.length * bs.length <= FEW_PAIRS) {
    for (const a of as) for (const b of bs) visit(a, b);
  } else if (bs.length <= as.length) {
    probe(spheres, as, buildGrid(spheres, bs, as.length), visit);
  } else {
    probe(spheres, bs, buildGrid(spheres, as, bs.length), (b, a) => visit(a, b));
  }
}

function boxOf({ end, travel, radius }: SweptSpheres, entity: Entity): Box {
  const x = end.x[entity] - travel.x[entity] / 2;
  const z = end.z[entity] - travel.z[entity] / 2;
  const reachX = radius[entity] + Math.abs(travel.x[entity]) / 2;
  const reachZ = radius[entity] + Math.abs(travel.z[entity]) / 2;
  return { entity, left: x - reachX, right: x + reachX, top: z - reachZ, bottom: z + reachZ, pairedWith: 0 };
}

function buildGrid(spheres: SweptSpheres, entities: readonly Entity[], probes: number): Grid {
  const boxes = entities.map((entity) => boxOf(spheres, entity));
  const left = boxes.reduce((least, box) => Math.min(least, box.left), Infinity);
  const top = boxes.reduce((least, box) => Math.min(least, box.top), Infinity);
  const span = boxes.reduce((most, box) => Math.max(most, box.right - left, box.bottom - top), Number.EPSILON);
  const meanWidth = boxes.reduce((sum, box) => sum + box.right - box.left, 0) / boxes.length;

  // Cells smaller than the boxes, or many more cells than probes, cost more to fill than they save.
  const side = Math.ceil(Math.min(span / meanWidth, Math.sqrt(probes), MAX_CELLS_A_SIDE)) || 1;
  const cellsPerUnit = side / span;
  const last = side - 1;
  const cells: (Box[] | undefined)[] = new Array(side * side).fill(undefined);
  const cellOf = (offset: number): number => Math.min(Math.floor(offset * cellsPerUnit), last);

  for (const box of boxes) {
    for (let row = cellOf(box.top - top); row <= cellOf(box.bottom - top); row++) {
      for (let column = cellOf(box.left - left); column <= cellOf(box.right - left); column++) {
        cells[row * side + column] ??= [];
        cells[row * side + column]?.push(box);
      }
    }
  }
  return { left, top, cellsPerUnit, last, cells };
}

/** The hot loop of a bullet swarm, so it makes no box objects. */
function probe({ end, travel, radius }: SweptSpheres, entities: readonly Entity[], grid: Grid, visit: Visit): void {
  const { left, top, cellsPerUnit, last, cells } = grid;
  const { x: endX, z: endZ } = end;
  const { x: travelX, z: travelZ } = travel;
  const side = last + 1;

  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    const x = endX[entity] - travelX[entity] / 2 - left;
    const z = endZ[entity] - travelZ[entity] / 2 - top;
    const reachX = radius[entity] + Math.abs(travelX[entity]) / 2;
    const reachZ = radius[entity] + Math.abs(travelZ[entity]) / 2;
    const fromX = (x - reachX) * cellsPerUnit;
    const fromZ = (z - reachZ) * cellsPerUnit;
    const toX = (x + reachX) * cellsPerUnit;
    const toZ = (z + reachZ) * cellsPerUnit;
    if (toX < 0 || toZ < 0 || fromX > side || fromZ > side) continue;

    const firstColumn = fromX <= 0 ? 0 : fromX >= last ? last : fromX | 0;
    const firstRow = fromZ <= 0 ? 0 : fromZ >= last ? last : fromZ | 0;
    const lastColumn = toX >= last ? last : toX | 0;
    const lastRow = toZ >= last ? last : toZ | 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const boxes = cells[row * side + column];
        if (boxes === undefined) continue;
        for (const box of boxes) {
          if (box.pairedWith === entity) continue;
          box.pairedWith = entity;
          visit(entity, box.entity);
        }
      }
    }
  }
}
