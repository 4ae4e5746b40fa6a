import { clamp, type Entity, OnCourse, type ReadonlyWorld } from 'babylon-arcade';
import { CAR_LENGTH, CAR_WIDTH, Car } from '../components.ts';
import { courseLevel } from '../options.ts';
import { gapAlong } from '../race.ts';
import { BRAKING } from './physics.ts';

/** Between the centres of cars that pass each other, and of one that follows another, in units. */
const PASSING_GAP = CAR_WIDTH + 0.9;
const FOLLOWING_GAP = CAR_LENGTH + 0.8;
/** A driver pulls out once it would reach the car ahead within this many ticks. */
const FORESIGHT_TICKS = 45;

/**
 * How to get by the other cars: the offset nearest to `wanted` that passes them within `room` of the ideal point, and
 * the speed that keeps off a car that is still in the way.
 */
export function findWayThrough(world: ReadonlyWorld, car: Entity, wanted: number, room: number) {
  const course = world.level(courseLevel);
  const { along, offset } = world.columns(OnCourse);
  const { speed } = world.columns(Car);
  let leftmost = room;
  let rightmost = -room;
  let speedLimit = Infinity;

  for (const other of world.query(Car, OnCourse)) {
    const ahead = gapAlong(course, along[car], along[other]);
    const reach = FOLLOWING_GAP + CAR_LENGTH + Math.max(speed[car] - speed[other], 0) * FORESIGHT_TICKS;
    if (other === car || ahead < -CAR_LENGTH || ahead > reach) continue;

    const aside = offset[car] - offset[other];
    const isBehind = ahead > CAR_LENGTH;
    const hasRoom = (side: number) => side * offset[other] + PASSING_GAP <= room;
    const nearSide = aside < 0 ? -1 : 1;
    const isInLine = isBehind && Math.abs(aside) < CAR_WIDTH + 0.2;
    const side = isInLine && !hasRoom(nearSide) ? -nearSide : nearSide;
    if (side > 0) rightmost = Math.max(rightmost, offset[other] + PASSING_GAP);
    else leftmost = Math.min(leftmost, offset[other] - PASSING_GAP);

    if (isInLine) {
      const spare = ahead - FOLLOWING_GAP;
      speedLimit = Math.min(speedLimit, speed[other] + (Math.sign(spare) * Math.sqrt(BRAKING * Math.abs(spare))) / 2);
    }
  }
  const lane = rightmost > leftmost ? (rightmost + leftmost) / 2 : clamp(wanted, rightmost, leftmost);
  return { offset: clamp(lane, -room, room), speedLimit };
}
