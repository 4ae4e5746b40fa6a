import { clamp, cos, Heading, lerp, OnCourse, Position, type System, sin, Velocity, wrapAngle } from 'babylon-arcade';
import { CAR_LENGTH, CAR_PARTS, CAR_WIDTH, Car, Controls, Tumbling } from '../components.ts';
import { BRAKING, pullAt, turnRateAt } from '../driving/physics.ts';
import { groundHeight } from '../layout.ts';
import { courseLevel } from '../options.ts';
import { raceClock } from '../race.ts';

/** How far the steering moves in a tick. A tap of a key then makes a small correction. */
const STEERING_SPEED = 0.2;
/** The speed lost in a tick without throttle. */
const COASTING = 0.0016;
/** The share of its sideways speed that a car loses in a tick. */
const GRIP = { road: 0.17, grass: 0.09 };
/** The share of its speed that a car loses in a tick on grass. */
const GRASS_DRAG = 0.022;
/** A slower slide than this has ended. */
const LEAST_SLIDE = 0.0001;
const STUCK_SPEED = 0.08;

export const handling: System = {
  name: 'handling',
  phase: 'forces',
  run(world) {
    const car = world.columns(Car);
    const controls = world.columns(Controls);
    const velocity = world.columns(Velocity);
    const { angle } = world.columns(Heading);
    const on = world.columns(OnCourse);
    const isStarted = raceClock(world) >= 0;

    for (const entity of world.query(...CAR_PARTS)) {
      if (world.has(entity, Tumbling)) continue;
      const steer = clamp(controls.steer[entity], -1, 1);
      car.wheel[entity] += clamp(steer - car.wheel[entity], -STEERING_SPEED, STEERING_SPEED);
      angle[entity] = wrapAngle(angle[entity] + car.wheel[entity] * turnRateAt(car.speed[entity]));
      // A car at an angle to the road reaches further across it.
      on.radius[entity] = lerp(CAR_WIDTH, CAR_LENGTH, Math.abs(sin(angle[entity] - on.heading[entity]))) / 2;

      const aheadX = cos(angle[entity]);
      const aheadZ = -sin(angle[entity]);
      const onGrass = on.offCourse[entity] === 1 && !on.solid[entity];
      const rolling = velocity.x[entity] * aheadX + velocity.z[entity] * aheadZ;
      const sliding = velocity.x[entity] * aheadZ - velocity.z[entity] * aheadX;
      const speed = isStarted
        ? nextSpeed(rolling, controls.throttle[entity], controls.brake[entity], car.tow[entity], onGrass)
        : 0;
      const slide =
        isStarted && Math.abs(sliding) > LEAST_SLIDE ? sliding * (1 - (onGrass ? GRIP.grass : GRIP.road)) : 0;

      velocity.x[entity] = aheadX * speed + aheadZ * slide;
      velocity.z[entity] = aheadZ * speed - aheadX * slide;
      car.speed[entity] = speed;
      car.slide[entity] = slide;
      car.stuckTicks[entity] = isStarted && speed < STUCK_SPEED ? car.stuckTicks[entity] + 1 : 0;
    }
  },
};

/** There is no reverse. */
function nextSpeed(speed: number, throttle: number, brake: number, tow: number, onGrass: boolean): number {
  const power = throttle * (1 - brake);
  const pull = power * pullAt(speed, tow);
  const drag = (1 - power) * COASTING + (onGrass ? speed * GRASS_DRAG : 0);
  return Math.max(speed + pull - drag - brake * BRAKING, 0);
}

export const followGround: System = {
  name: 'follow-ground',
  phase: 'collide',
  run(world) {
    const { x, y, z } = world.columns(Position);
    const { offCourse } = world.columns(OnCourse);
    for (const car of world.query(...CAR_PARTS)) {
      if (!world.has(car, Tumbling))
        y[car] = offCourse[car] ? groundHeight(world.level(courseLevel), x[car], z[car]) : 0;
    }
  },
};
