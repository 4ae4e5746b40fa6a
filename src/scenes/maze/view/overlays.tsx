import { lerp, type ReadonlyWorld } from 'babylon-arcade';
import { Attempt, Hunter, Run } from '../components.ts';
import { dreadOf, RECHARGE_TICKS } from '../systems/hunter.ts';
import { activePlayer, ticksInPhase } from '../systems/phase.ts';
import { INTERLUDE } from '../systems/progress.ts';
import type { Gait } from './camera.ts';

const PICTURE = new URL('../../../../assets/maze/lantern.svg', import.meta.url);
/** The brightness of a lantern that has just flared. */
const SPENT = 0.55;

/** The lantern that the player carries: it sways with each step, and rises to flare. */
export function Lantern({ world, gait: { rise, sway }, flare }: { world: ReadonlyWorld; gait: Gait; flare: number }) {
  const charge = 1 - world.resource(Attempt).recharge / RECHARGE_TICKS;
  const lift = Math.sin(Math.PI * flare * flare);
  const style = {
    transform: `translate(${3 * sway - 25 * lift}%, ${1.2 * rise - 12 * lift}%) rotate(${1.5 * sway - 7}deg)`,
    filter: charge < 1 ? `brightness(${(lerp(SPENT, 0.9, charge) + 2 * flare).toFixed(2)})` : '',
  };
  const isLowered = activePlayer(world) === undefined;
  return <img class={isLowered ? 'maze-lantern lowered' : 'maze-lantern'} src={PICTURE.href} alt="" style={style} />;
}

const FADE_TICKS = 35;
const BLOOD = 'radial-gradient(ellipse at center, #5a000a00 35%, #7a0010e6 100%)';
const GOLD = 'radial-gradient(ellipse at center, #ffd36b00 45%, #ffb43c55 100%)';
const LIGHT = '#fff3d0';
const DARK = '#05060f';

/** A level or a life ends in the dark, and the next begins there. */
function tintOf(world: ReadonlyWorld, flash: number): [background: string, opacity: number] {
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

/** Tints the whole picture: red near the hunter, gold at the goal. */
export function ScreenTint({ world, flash }: { world: ReadonlyWorld; flash: number }) {
  const [background, opacity] = tintOf(world, flash);
  return opacity > 0 && <div class="maze-tint" style={{ background, opacity: Math.min(opacity, 1).toFixed(2) }} />;
}
