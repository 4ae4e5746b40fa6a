import { clamp, DEGREE, type ViewContext } from 'babylon-arcade';

/** How the camera moves for a window twice as high as it is wide. */
const CRANE = { up: 1.6, ahead: 4.1, tilt: 20 * DEGREE };

/** A tall window has room to spare above and below, so the camera looks down more steeply and spreads the field out. */
export function suitWindow({ camera }: ViewContext): void {
  const tallness = clamp(2 * (1 - camera.getEngine().getAspectRatio(camera)), 0, 1);
  camera.position.addInPlaceFromFloats(0, CRANE.up * tallness, -CRANE.ahead * tallness);
  camera.rotation.x -= CRANE.tilt * tallness;
}
