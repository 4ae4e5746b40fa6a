import { Heading, Position, type ReadonlyWorld, TICKS_PER_SECOND } from 'babylon-arcade';
import { Lapped, Racer } from '../components.ts';
import { courseLevel } from '../options.ts';
import { playerCar } from '../race.ts';
import { GHOST_FORMAT, type Ghost, POSE_SIZE } from './format.ts';

/** A longer lap leaves no ghost, or a parked car would fill the memory. */
const LONGEST_LAP_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** Returns what to call after each tick. It gives a ghost whenever the player ends a lap that began at the line. */
export function createRecorder(): (world: ReadonlyWorld) => Ghost | undefined {
  let poses: number[] = [];
  let recordedLapStart = 0;

  return (world) => {
    const car = playerCar(world);
    if (car === undefined) return undefined;
    const lapStart = world.columns(Racer).lapStart[car];
    const lap = world.events(Lapped).find(({ entity }) => entity === car);
    const isWhole = lap !== undefined && Math.abs(poses.length / POSE_SIZE - lap.time) <= 1;
    const ghost: Ghost | undefined = isWhole
      ? { format: GHOST_FORMAT, course: world.level(courseLevel), time: lap.time, poses: new Float32Array(poses) }
      : undefined;

    if (lapStart !== recordedLapStart) poses = [];
    recordedLapStart = lapStart;
    if (lapStart > 0 && poses.length < LONGEST_LAP_TICKS * POSE_SIZE) {
      const { x, y, z } = world.get(car, Position);
      poses.push(x, y, z, world.columns(Heading).angle[car]);
    }
    return ghost;
  };
}
