import {
  type Entity,
  Heading,
  Look,
  OnCourse,
  Player,
  pointAt,
  type System,
  teleport,
  Velocity,
  type World,
} from 'babylon-arcade';
import { CAR_PARTS, Car, Controls, Racer, Rejoining, Tumbling } from '../components.ts';
import { courseLevel } from '../options.ts';
import { raceClock } from '../race.ts';
import { snapCamera } from './camera.ts';

const REJOINING_TICKS = 90;
const REJOINING_OPACITY = 0.55;

export const respawnCars: System = {
  name: 'respawn-cars',
  phase: 'rules',
  run(world) {
    for (const car of world.query(...CAR_PARTS)) {
      const isDue = world.has(car, Tumbling)
        ? world.columns(Tumbling).ticks[car] <= 0
        : world.columns(Controls).respawn[car] > 0 && raceClock(world) >= 0;
      if (isDue) returnToRoad(world, car);
    }
  },
};

/** Stands a car on the ideal point of where it left the road. It has been there, so it gains nothing. */
function returnToRoad(world: World, car: Entity): void {
  const races = world.has(car, Racer);
  const distance = races ? world.columns(Racer).lastOnRoad[car] : world.columns(OnCourse).along[car];
  const { x, z, along, heading, halfWidth } = pointAt(world.level(courseLevel), distance);
  teleport(world, car, { x, y: 0, z });
  world.add(car, Velocity());
  world.add(car, Car());
  world.set(car, Heading, { angle: heading });
  world.set(car, OnCourse, { along, heading, halfWidth, offset: 0, offCourse: 0 });
  if (races) world.set(car, Racer, { distance, astray: 0 });
  world.remove(car, Tumbling);
  world.add(car, Rejoining({ ticks: REJOINING_TICKS }));
  if (world.has(car, Player)) snapCamera(world);
}

export const rejoin: System = {
  name: 'rejoin',
  phase: 'rules',
  run(world) {
    const { ticks } = world.columns(Rejoining);
    for (const car of world.query(Rejoining)) {
      const isBack = --ticks[car] <= 0;
      if (world.has(car, Look)) world.columns(Look).opacity[car] = isBack ? 1 : REJOINING_OPACITY;
      if (isBack) world.remove(car, Rejoining);
    }
  },
};
