import { lerp } from '../../ecs/index.ts';
import { type Loop, loopOf, resample, wrap } from '../course/loop.ts';
import { distanceTo, type Outline, walkRound } from './outline.ts';

/** Room for every column of the grid in one key. */
const KEY_STRIDE = 1 << 15;

export function quantile(values: Float64Array, fraction: number): number {
  return values.toSorted()[Math.floor(fraction * (values.length - 1))];
}

/**
 * The curve that is equally far from two outlines, one inside the other, with points `step` apart. Distances are
 * measured only on the cells of a grid that the curve passes, so the work grows with its length and not with the area.
 */
export function midline(outer: Outline, inner: Outline, step: number): Loop {
  const [originX, originZ] = [inner.x[0], inner.z[0]];
  const measured = new Map<number, { bias: number; halfWidth: number }>();
  const measure = (column: number, row: number) => {
    const key = row * KEY_STRIDE + column;
    let cell = measured.get(key);
    if (!cell) {
      const toInner = distanceTo(inner, originX + column * step, originZ + row * step);
      const toOuter = distanceTo(outer, originX + column * step, originZ + row * step);
      cell = { bias: toInner - toOuter, halfWidth: (toInner + toOuter) / 2 };
      measured.set(key, cell);
    }
    return cell;
  };
  const isWithin = (column: number, row: number) => measure(column, row).bias < 0;
  let top = 0;
  while (isWithin(0, top - 1)) top--;
  const points: { x: number; z: number; halfWidth: number }[] = [];
  walkRound({ x: 0, y: top }, isWithin, true, (column, row, outX, outY) => {
    const within = measure(column, row);
    const beyond = measure(column + outX, row + outY);
    const fraction = within.bias / (within.bias - beyond.bias);
    points.push({
      x: originX + (column + outX * fraction) * step,
      z: originZ + (row + outY * fraction) * step,
      halfWidth: lerp(within.halfWidth, beyond.halfWidth, fraction),
    });
  });
  return resample(loopOf(points), step);
}

/** The median of each value and those within `reach` of it in a ring, which drops short notches and bumps. */
export function runningMedian(values: Float64Array, reach: number): Float64Array {
  const window = new Float64Array(2 * reach + 1);
  return values.map((_, middle) => {
    for (let i = 0; i < window.length; i++) window[i] = values[wrap(middle - reach + i, values.length)];
    return window.sort()[reach];
  });
}
