import { Color3 } from '@babylonjs/core/Maths/math.color.js';

/** From 0xRRGGBB. */
export function colorOf(rgb: number): Color3 {
  return Color3.FromInts((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff);
}
