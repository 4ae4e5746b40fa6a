import {
  Camera,
  clamp,
  DEGREE,
  type Entity,
  forward,
  Heading,
  Position,
  type System,
  Teleported,
  type World,
  wrapAngle,
} from 'babylon-arcade';
import { Car, Chase, Tumbling } from '../components.ts';
import { TOP_SPEED } from '../physics.ts';
import { playerCar } from '../race.ts';

// At rest, in units from the car.
const BEHIND = 5.6;
const HEIGHT = 3;
const TARGET_HEIGHT = 1.8;
const FIELD_OF_VIEW = 60 * DEGREE;

/** What top speed adds. */
const AT_SPEED = { behind: 1.1, height: 0.5, fieldOfView: 10 * DEGREE };
/** The share of the way that the camera catches up in a tick. */
const SWING = 0.16;
const PULL = 0.05;

export const chaseCamera: System = {
  name: 'chase-camera',
  phase: 'rules',
  run(world) {
    const car = playerCar(world);
    if (car === undefined) return;
    const { angle, rush } = world.columns(Chase);
    for (const camera of world.query(Chase, Camera, Position)) {
      const swing = world.has(car, Tumbling) ? 0 : SWING;
      angle[camera] += wrapAngle(world.columns(Heading).angle[car] - angle[camera]) * swing;
      rush[camera] += (clamp(world.columns(Car).speed[car] / TOP_SPEED, 0, 1) - rush[camera]) * PULL;
      aim(world, camera, car);
    }
  },
};

/** Puts the camera at rest behind the player, at once. */
export function snapCamera(world: World): void {
  const car = playerCar(world);
  if (car === undefined) return;
  for (const camera of world.query(Chase, Camera, Position)) {
    world.add(camera, Chase({ angle: world.columns(Heading).angle[car] }));
    aim(world, camera, car);
    world.emit(Teleported({ entity: camera }));
  }
}

function aim(world: World, camera: Entity, car: Entity): void {
  const { angle, rush } = world.get(camera, Chase);
  const { x, y, z } = world.get(car, Position);
  const ground = world.has(car, Tumbling) ? 0 : y;
  const back = forward(angle, -BEHIND - AT_SPEED.behind * rush);
  const fov = FIELD_OF_VIEW + AT_SPEED.fieldOfView * rush;
  world.set(camera, Position, { x: x + back.x, y: ground + HEIGHT + AT_SPEED.height * rush, z: z + back.z });
  world.set(camera, Camera, { targetX: x, targetY: ground + TARGET_HEIGHT, targetZ: z, fov });
}
