import type { Course } from 'babylon-arcade';
import { racingLineOf } from './driving/racing-line.ts';

/** The lap times that earn each medal, as multiples of the racing line's, best first. */
const MEDALS = { Gold: 1.06, Silver: 1.14, Bronze: 1.3 };

/** A time trial's targets on any course, in ticks, best first. */
export function medalsOf(course: Course): { name: string; time: number }[] {
  return Object.entries(MEDALS).map(([name, slack]) => ({ name, time: slack * racingLineOf(course).lapTime }));
}
