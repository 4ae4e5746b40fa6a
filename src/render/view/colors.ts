import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { lerp } from '../../ecs/index.ts';

/** Babylon's colour for 0xRRGGBB. */
export function colorOf(rgb: number): Color3 {
  return Color3.FromInts((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff);
}

/** The colour at a share of the way between two, all as 0xRRGGBB. */
export function mixColors(from: number, to: number, share: number): number {
  const mixed = (shift: number) => Math.round(lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share)) << shift;
  return mixed(16) | mixed(8) | mixed(0);
}
