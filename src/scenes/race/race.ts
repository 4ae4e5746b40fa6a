import { type Course, type Entity, Player, type ReadonlyWorld, TICKS_PER_SECOND } from 'babylon-arcade';
import { CAR_PARTS, Racer } from './components.ts';
import { mode } from './controls.ts';

export const LAPS = 3;
export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;

/**
 * Ticks since the start signal: negative during the countdown.
 * @since 1.1
 */
export function raceClock(world: ReadonlyWorld): number {
  return world.tick - COUNTDOWN_TICKS;
}

export function isTimeTrial(world: ReadonlyWorld): boolean {
  return world.option(mode) === 'time-trial';
}

export function playerCar(world: ReadonlyWorld): Entity | undefined {
  return world.find(Player, Racer, ...CAR_PARTS);
}

/**
 * The shorter way round the lap between two distances, in units: negative if that is backward.
 * @since 1.1
 */
export function gapAlong(course: Course, from: number, to: number): number {
  return to - from - course.length * Math.round((to - from) / course.length);
}

/** The keys of a course's saved best times. */
export function tablesOf(course: Course): { lap: string; race: string } {
  return { lap: `lap/${course.id}`, race: `race/${course.id}` };
}

/** Ticks since a car began its lap: 0 until its clock runs. */
export function lapTime(world: ReadonlyWorld, car: Entity): number {
  const { lapStart } = world.get(car, Racer);
  return isTimeTrial(world) && !lapStart ? 0 : Math.max(raceClock(world) - lapStart, 0);
}
