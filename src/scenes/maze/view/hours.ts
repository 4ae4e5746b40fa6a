import { Color3 } from '@babylonjs/core/Maths/math.color.js';

/** The sky's colours at one time of night. */
export interface Hour {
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

const HOURS = COLORS.map((row): Hour => {
  const [zenith, haze, cloud, skyLight] = row.map((hex) => Color3.FromHexString(hex));
  return { zenith, haze, cloud, skyLight };
});

export function hourOf(level: number): Hour {
  return HOURS[level - 1] ?? HOURS[0];
}
