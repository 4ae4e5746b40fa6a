import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { Position, type ViewContext } from 'babylon-arcade';
import { Hunter, Run } from '../components.ts';

/**
 * A run lasts from dusk to dawn, with a row for each level: the zenith, the haze of the fog and the horizon, the clouds'
 * lit edges, and the sky's light on the stone.
 */
const TIMES_OF_NIGHT = [
  ['#1a2160', '#7a5588', '#ffb08a', '#5a5270'],
  ['#111a52', '#4d4080', '#d79ac0', '#454668'],
  ['#080f33', '#27356b', '#9db4f0', '#333c58'],
  ['#04121f', '#17495a', '#72e8c0', '#2a4048'],
  ['#0c0620', '#34204f', '#b08cf0', '#352f4c'],
  ['#16040f', '#541c2c', '#ff6a55', '#422c38'],
  ['#07143a', '#2f4f80', '#b8d8ff', '#344462'],
  ['#20356f', '#b0726a', '#ffd9a0', '#625a68'],
].map((row) => row.map((hex) => Color3.FromHexString(hex)));

const LANTERN_POWER = 2.2;
const FLARE_POWER = 20;
/** The lantern hangs this far to the right of the eye and below it, in tiles. */
const LANTERN_OFFSET = { aside: 0.15, below: 0.08 };
const ROAMING_LIGHT = new Color3(0.7, 0.4, 1.8);
const CHASING_LIGHT = new Color3(4.5, 0.25, 0.2);

export type Lighting = ReturnType<typeof lightingOf>;

/** The lights that change from frame to frame. `time` is ticks. `flare` is 1 as the lantern flares, and fades to 0. */
export function lightingOf({ world, camera, reducedMotion, poseOf }: ViewContext, time: number, flare: number) {
  const [zenith, haze, cloud, skyLight] = TIMES_OF_NIGHT[world.resource(Run).level - 1] ?? TIMES_OF_NIGHT[0];
  const flicker = reducedMotion ? 1 : 1 + 0.05 * Math.sin(time * 0.23) + 0.04 * Math.sin(time * 0.61);
  const { x, y, z } = camera.position;
  const yaw = camera.rotation.y;
  const power = LANTERN_POWER * (0.5 + flicker / 2) + FLARE_POWER * flare * flare;
  const { aside, below } = LANTERN_OFFSET;
  const lantern = new Vector4(x + Math.cos(yaw) * aside, y - below, z - Math.sin(yaw) * aside, power);

  const entity = world.find(Hunter, Position);
  const hunter = Vector3.Zero();
  let hunterLight = Color3.Black();
  if (entity !== undefined) {
    const pose = poseOf(entity);
    hunter.set(pose.x, pose.y, pose.z);
    hunterLight = world.get(entity, Hunter).chasing ? CHASING_LIGHT : ROAMING_LIGHT;
  }
  return { time, zenith, haze, cloud, skyLight, flicker, lantern, hunter, hunterLight };
}
