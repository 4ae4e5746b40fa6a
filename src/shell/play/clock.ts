import { TICKS_PER_SECOND } from '../../ecs/math.ts';

/** After a longer frame the game falls behind the clock, and does not race to catch up. */
export const MOST_TICKS_A_FRAME = 10;

/** Turns real time into whole ticks. */
export class Clock {
  /** How far real time has gone from the newest tick toward the next. The picture is drawn that far between the last two. */
  fraction = 1;

  /** Returns how many ticks are due. */
  advance(seconds: number, speed = 1): number {
    const due = this.fraction + Math.min(seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME) * speed;
    const ticks = Math.floor(due);
    this.fraction = due - ticks;
    return ticks;
  }
}
