import { lerp, type ViewContext } from 'babylon-arcade';
import { RECHARGE_TICKS } from '../rules/flare.ts';
import { activePlayer } from '../rules/phase.ts';
import { Attempt } from '../state.ts';
import type { Gait } from './gait.ts';

const PICTURE = new URL('../../../../assets/maze/lantern.svg', import.meta.url);
/** The brightness of a lantern that has just flared. */
const SPENT = 0.55;

/** The lantern that the player carries: it sways with each step, and rises to flare. Returns what moves it. */
export function createHand({ world, overlay }: ViewContext): (gait: Gait, flare: number) => void {
  const image = Object.assign(new Image(), { className: 'maze-lantern', src: PICTURE.href, alt: '' });
  overlay.append(image);
  return ({ rise, sway }, flare) => {
    const charge = 1 - world.resource(Attempt).recharge / RECHARGE_TICKS;
    const lift = Math.sin(Math.PI * flare * flare);
    image.classList.toggle('lowered', activePlayer(world) === undefined);
    image.style.transform = `translate(${3 * sway - 25 * lift}%, ${1.2 * rise - 12 * lift}%) rotate(${1.5 * sway - 7}deg)`;
    image.style.filter = charge < 1 ? `brightness(${(lerp(SPENT, 0.9, charge) + 2 * flare).toFixed(2)})` : '';
  };
}
