import { clamp, type ReadonlyWorld, type ViewContext } from 'babylon-arcade';
import { dreadOf } from '../rules/hunter.ts';
import { ticksInPhase } from '../rules/phase.ts';
import { INTERLUDE } from '../rules/progress.ts';
import { Hunter, Run } from '../state.ts';

const FADE_TICKS = 35;
const BLOOD = 'radial-gradient(ellipse at center, #5a000a00 35%, #7a0010e6 100%)';
const GOLD = 'radial-gradient(ellipse at center, #ffd36b00 45%, #ffb43c55 100%)';
const LIGHT = '#fff3d0';
const DARK = '#05060f';

type Veil = readonly [background: string, opacity: number];

/** A level or a life ends in the dark, and the next begins there. */
function veilOf(world: ReadonlyWorld, flash: number): Veil {
  const { phase, phaseTick, lives } = world.resource(Run);
  const ticks = ticksInPhase(world);
  const ending = (ticks - INTERLUDE) / FADE_TICKS + 1;
  if (ending > 0 && (phase === 'cleared' || (phase === 'caught' && lives > 0))) return [DARK, ending];
  if (phaseTick > 0 && phase === 'ready') return [DARK, 1 - ticks / FADE_TICKS];
  if (phase === 'caught' || phase === 'lost') return [BLOOD, 1];
  if (phase === 'cleared' || phase === 'won') return [GOLD, Math.min(ticks / FADE_TICKS, -ending)];
  if (flash > 0) return [LIGHT, flash];
  const chasers = world.query(Hunter).filter((hunter) => world.get(hunter, Hunter).chasing);
  return [BLOOD, Math.max(0, ...chasers.map((hunter) => dreadOf(world, hunter) ** 2))];
}

/** Tints the whole picture: red near the hunter, gold at the goal. Returns what does so each frame. */
export function createVeil(context: ViewContext): (flare: number) => void {
  const element = Object.assign(document.createElement('div'), { className: 'maze-veil' });
  context.overlay.append(element);
  return (flare) => {
    const [background, opacity] = veilOf(context.world, context.reducedMotion ? 0 : flare - 0.55);
    element.hidden = opacity <= 0;
    Object.assign(element.style, { background, opacity: clamp(opacity, 0, 1).toFixed(2) });
  };
}
