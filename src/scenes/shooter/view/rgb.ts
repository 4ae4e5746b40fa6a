import { Color3 } from '@babylonjs/core/Maths/math.color.js';

/** From 0xRRGGBB. */
export function rgb(color: number): Color3 {
  return Color3.FromHexString(`#${color.toString(16).padStart(6, '0')}`);
}
