import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { Position, type ViewContext } from 'babylon-arcade';
import { Hunter, Run } from '../components.ts';

/** The sky's colours at one time of night. */
interface TimeOfNight {
  readonly zenith: Color3;
  /** The fog, and the sky at the horizon. */
  readonly haze: Color3;
  /** The clouds' lit edges. */
  readonly cloud: Color3;
  /** What falls on the stone. */
  readonly skyLight: Color3;
}

/** A run lasts from dusk to dawn: a row for each level. */
const COLORS = [
  ['#1a2160', '#7a5588', '#ffb08a', '#5a5270'],
  ['#111a52', '#4d4080', '#d79ac0', '#454668'],
  ['#080f33', '#27356b', '#9db4f0', '#333c58'],
  ['#04121f', '#17495a', '#72e8c0', '#2a4048'],
  ['#0c0620', '#34204f', '#b08cf0', '#352f4c'],
  ['#16040f', '#541c2c', '#ff6a55', '#422c38'],
  ['#07143a', '#2f4f80', '#b8d8ff', '#344462'],
  ['#20356f', '#b0726a', '#ffd9a0', '#625a68'],
];

const TIMES_OF_NIGHT = COLORS.map((row): TimeOfNight => {
  const [zenith, haze, cloud, skyLight] = row.map((hex) => Color3.FromHexString(hex));
  return { zenith, haze, cloud, skyLight };
});

function timeOfNightOn(level: number): TimeOfNight {
  return TIMES_OF_NIGHT[level - 1] ?? TIMES_OF_NIGHT[0];
}

const LANTERN_POWER = 2.2;
const FLARE_POWER = 20;
/** The lantern hangs this far to the right of the eye and below it, in tiles. */
const LANTERN_OFFSET = { aside: 0.15, below: 0.08 };
const ROAMING_LIGHT = new Color3(0.7, 0.4, 1.8);
const CHASING_LIGHT = new Color3(4.5, 0.25, 0.2);

/** The lights that change from frame to frame. */
export interface Lighting {
  /** Ticks, with the frame's fraction. */
  readonly time: number;
  readonly timeOfNight: TimeOfNight;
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
  const lantern = new Vector4(
    x + Math.cos(yaw) * LANTERN_OFFSET.aside,
    y - LANTERN_OFFSET.below,
    z - Math.sin(yaw) * LANTERN_OFFSET.aside,
    power,
  );
  return { time, timeOfNight: timeOfNightOn(world.resource(Run).level), flicker, lantern, ...hunterGlow(context) };
}
