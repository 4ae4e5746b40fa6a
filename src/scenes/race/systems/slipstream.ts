import { OnCourse, type System } from 'babylon-arcade';
import { CAR_LENGTH, CAR_PARTS, CAR_WIDTH, Car } from '../components.ts';
import { TOP_SPEED } from '../driving/physics.ts';
import { courseLevel } from '../options.ts';
import { gapAlong } from '../race.ts';

/** A car leaves a wake this many units long, once it goes this fast. */
const WAKE_LENGTH = 22;
const WAKE_SPEED = TOP_SPEED / 2;
/** The share of the way that a tow builds and fades in a tick. It lasts long enough to pull out and pass. */
const BUILD = 0.04;
const FADE = 0.015;
const LEAST_TOW = 0.01;

/** A car close behind another is towed along, which is how equal cars overtake. */
export const slipstream: System = {
  name: 'slipstream',
  phase: 'forces',
  run(world) {
    const course = world.level(courseLevel);
    const { along, offset } = world.columns(OnCourse);
    const { speed, tow } = world.columns(Car);
    const cars = world.query(...CAR_PARTS);
    for (const car of cars) {
      const isInWake = cars.some((other) => {
        const ahead = gapAlong(course, along[car], along[other]);
        const isInLine = Math.abs(offset[other] - offset[car]) < CAR_WIDTH;
        return isInLine && ahead > CAR_LENGTH && ahead < WAKE_LENGTH && Math.min(speed[car], speed[other]) > WAKE_SPEED;
      });
      if (isInWake) tow[car] += (1 - tow[car]) * BUILD;
      else tow[car] = tow[car] > LEAST_TOW ? tow[car] * (1 - FADE) : 0;
    }
  },
};
