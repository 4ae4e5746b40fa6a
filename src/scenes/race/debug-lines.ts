import { type DebugLine, pointAt, type ReadonlyWorld } from 'babylon-arcade';
import { racingLineOf } from './driving/racing-line.ts';
import { beside } from './layout.ts';
import { courseLevel } from './options.ts';

/** The centre line, both edges and the racing line. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const course = world.level(courseLevel);
  const loop = (color: number, xs: Float64Array, zs: Float64Array) => ({
    color,
    closed: true,
    points: Array.from(xs, (x, i) => ({ x, z: zs[i] })),
  });
  const racing = Array.from(racingLineOf(course).offset, (offset, i) =>
    beside(pointAt(course, i * course.spacing), offset),
  );
  return [
    loop(0xffffff, course.x, course.z),
    loop(0xff5d5d, course.leftX, course.leftZ),
    loop(0x5db2ff, course.rightX, course.rightZ),
    { color: 0xffc857, closed: true, points: racing },
  ];
}
