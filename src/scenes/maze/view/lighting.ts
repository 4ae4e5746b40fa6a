import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { Position, type ViewContext } from 'babylon-arcade';
import { Hunter, Run } from '../state.ts';
import { type Hour, hourOf } from './hours.ts';

const LANTERN_POWER = 2.2;
const FLARE_POWER = 20;
/** The lantern hangs this far to the right of the eye and below it, in tiles. */
const HAND = { aside: 0.15, below: 0.08 };
const ROAMING_LIGHT = new Color3(0.7, 0.4, 1.8);
const CHASING_LIGHT = new Color3(4.5, 0.25, 0.2);

/** The lights that change from frame to frame. */
export interface Lighting {
  /** Ticks, with the frame's fraction. */
  readonly time: number;
  readonly hour: Hour;
  /** How brightly flames burn: about 1. */
  readonly flicker: number;
  /** Its place and power. */
  readonly lantern: Vector4;
  readonly hunter: Vector3;
  readonly hunterLight: Color3;
}

function hunterGlow({ world, poseOf }: ViewContext): Pick<Lighting, 'hunter' | 'hunterLight'> {
  const entity = world.find(Hunter, Position);
  if (entity === undefined) return { hunter: Vector3.Zero(), hunterLight: Color3.Black() };
  const { x, y, z } = poseOf(entity);
  return {
    hunter: new Vector3(x, y, z),
    hunterLight: world.get(entity, Hunter).chasing ? CHASING_LIGHT : ROAMING_LIGHT,
  };
}

/** `flare` is 1 as the lantern flares, and fades to 0. */
export function lightingOf(context: ViewContext, time: number, flare: number): Lighting {
  const { world, camera, reducedMotion } = context;
  const flicker = reducedMotion ? 1 : 1 + 0.05 * Math.sin(time * 0.23) + 0.04 * Math.sin(time * 0.61);
  const { x, y, z } = camera.position;
  const yaw = camera.rotation.y;
  const power = LANTERN_POWER * (0.5 + flicker / 2) + FLARE_POWER * flare * flare;
  const lantern = new Vector4(x + Math.cos(yaw) * HAND.aside, y - HAND.below, z - Math.sin(yaw) * HAND.aside, power);
  return { time, hour: hourOf(world.resource(Run).level), flicker, lantern, ...hunterGlow(context) };
}
