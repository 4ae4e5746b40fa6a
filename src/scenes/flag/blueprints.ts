import { Camera, DEGREE, Heading, Hum, Look, Position, Wave, type World } from 'babylon-arcade';
import { Flag, Orbit } from './components.ts';
import { height, isOnPole, speed, wind } from './controls.ts';
import { framingOf } from './framing.ts';
import { lookName } from './looks.ts';
import { placeOnOrbit } from './systems/orbit.ts';

export function spawnFlag(world: World): void {
  world.spawn(
    Flag(),
    Position(),
    Heading(),
    Look({ name: lookName(world) }),
    Hum({ name: 'flag.wind', volume: 0 }),
    Wave({
      speed: world.option(speed),
      amplitude: world.option(height),
      wind: world.option(wind),
      pinned: Number(isOnPole(world)),
    }),
  );
}

/** A flag on a pole is first seen from a little below and to one side. */
export const POLE_YAW = -14 * DEGREE;
export const POLE_PITCH = -10 * DEGREE;

/** Width over height of the narrowest window that shows all of it without a wider lens. */
const POLE_MIN_ASPECT = 1.05;

export function spawnCamera(world: World): void {
  const { distance, ...lens } = framingOf(world);
  const camera = isOnPole(world)
    ? world.spawn(
        Camera({ ...lens, minAspect: POLE_MIN_ASPECT }),
        Orbit({ distance, yaw: POLE_YAW, pitch: POLE_PITCH }),
      )
    : world.spawn(Camera(lens), Orbit({ distance }));
  world.add(camera, Position(placeOnOrbit(world, camera)));
}
