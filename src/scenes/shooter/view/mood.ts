import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { clamp, type Frame, Shake, type ViewContext } from 'babylon-arcade';
import { Run, Scroll } from '../components.ts';
import { ticksInAct } from '../systems/acts.ts';
import { SCROLL_SPEED } from '../systems/field.ts';
import { CLEAR_TICKS } from '../systems/progress.ts';
import { STAGES, stageOf } from '../systems/stages.ts';

/** How the scenery looks in one frame. */
export interface Mood {
  readonly stage: number;
  readonly line: number;
  /** How far the land has gone by, which is further than the scroll line in the dash to the next stage. */
  readonly travelled: number;
  /** A colour laid over the scenery, and never over the sprites. */
  readonly wash: Color4;
  /** From 0 to 1 as the eclipse ends. */
  readonly dawn: number;
}

const DASH = { ticks: 130, distance: 90 };
const FADE_TICKS = 35;
const ALARM = { ticks: 117, beat: 39, strength: 0.22 };
/** Only a shake of at least `from` is a blast that lights up the land. */
const FLASH = { from: 0.6, strength: 0.5, decay: 0.9 };

export function createMoods(context: ViewContext): (frame: Frame) => Mood {
  let flash = 0;

  return (frame) => {
    const { world, reducedMotion } = context;
    flash *= frame.jumped ? 0 : FLASH.decay ** frame.elapsed;
    for (const { amount } of frame.events(Shake)) if (amount >= FLASH.from) flash = amount * FLASH.strength;

    const { act } = world.resource(Run);
    const stage = STAGES.indexOf(stageOf(world));
    const isLast = stage === STAGES.length - 1;
    const ticks = ticksInAct(world) - (1 - frame.fraction);
    const line = world.resource(Scroll).line - (1 - frame.fraction) * SCROLL_SPEED;
    const ending = (length: number): number => (act === 'clear' ? clamp(1 - (CLEAR_TICKS - ticks) / length, 0, 1) : 0);

    const darkness =
      isLast && act === 'clear' ? 0 : act === 'waves' && stage > 0 ? 1 - ticks / FADE_TICKS : ending(FADE_TICKS);
    const alarm = act === 'descent' && ticks < ALARM.ticks ? Math.sin((Math.PI * ticks) / ALARM.beat) ** 2 : 0;
    const dash = isLast || reducedMotion ? 0 : DASH.distance * ending(DASH.ticks) ** 3;
    const wash = reducedMotion ? washOf(darkness, 0, 0) : washOf(darkness, alarm * ALARM.strength, flash);
    const dawn = act === 'won' ? 1 : isLast ? ending(DASH.ticks) : 0;
    return { stage, line, travelled: line + dash, wash, dawn };
  };
}

function washOf(darkness: number, alarm: number, flash: number): Color4 {
  if (darkness > 0) return new Color4(0, 0, 0, darkness);
  return alarm > flash ? new Color4(0.8, 0.05, 0.1, alarm) : new Color4(0.7, 0.85, 1, flash);
}
