import { atan2, DEGREE, forward, Heading, hypot, lerp, type ReadonlyWorld } from 'babylon-arcade';
import { Flag } from './components.ts';
import { height, isOnPole, spin, wind, zoom } from './controls.ts';
import { CLASSIC_SIZE, FLAG_SIZE } from './looks.ts';

const CLASSIC_DISTANCE = 5;
const CLASSIC_FOV = 72 * DEGREE;
/** The sheet's half side, and a little air. */
const CLASSIC_REACH = 0.52 * CLASSIC_SIZE;

const POLE_FOV = 34 * DEGREE;
/** From the camera to a flag that flies, to one that hangs, and to one that circles its pole. */
const FLYING_DISTANCE = 6.6;
const HANGING_DISTANCE = 9;
const SPINNING_DISTANCE = 11.5;
/** The middle of the picture, from the top of the hoist, as shares of the cloth's width and height. */
const FLYING_MIDDLE = { out: 0.43, down: 0.46 };
const HANGING_MIDDLE = { out: 0.15, down: 0.8 };

type Size = readonly [width: number, height: number];

/** The camera's target, distance and field of view that show the whole flag with the present settings, at zoom 1. */
export function framingOf(world: ReadonlyWorld, size: Size = FLAG_SIZE) {
  const flag = world.find(Flag, Heading);
  const heading = flag === undefined ? 0 : world.columns(Heading).angle[flag];
  const framing = isOnPole(world) ? poleFraming(world, heading, size) : classicFraming(world, heading);
  return { ...framing, distance: framing.distance / world.option(zoom) };
}

function poleFraming(world: ReadonlyWorld, heading: number, [clothWidth, clothHeight]: Size) {
  const calm = 1 - world.option(wind);
  const droop = calm * calm;
  const isSpinning = world.option(spin) !== 0;
  const middle = forward(heading, isSpinning ? 0 : clothWidth * lerp(FLYING_MIDDLE.out, HANGING_MIDDLE.out, droop));
  return {
    targetX: middle.x,
    targetY: -clothHeight * lerp(FLYING_MIDDLE.down, HANGING_MIDDLE.down, droop),
    targetZ: middle.z,
    distance: isSpinning ? SPINNING_DISTANCE : lerp(FLYING_DISTANCE, HANGING_DISTANCE, droop),
    fov: POLE_FOV,
  };
}

/** High waves, and the edge of a turned sheet, come near the camera and need a wider lens. */
function classicFraming(world: ReadonlyWorld, heading: number) {
  const crest = world.option(height);
  const nearest = heading === 0 ? crest : hypot(CLASSIC_SIZE / 2, crest);
  const fov = Math.max(CLASSIC_FOV, 2 * atan2(CLASSIC_REACH, CLASSIC_DISTANCE - nearest));
  return { targetX: 0, targetY: 0, targetZ: 0, distance: CLASSIC_DISTANCE, fov };
}
