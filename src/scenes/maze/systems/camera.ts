import { Camera, DEGREE, forward, Heading, lerp, Position, type World } from 'babylon-arcade';
import { Hunter } from '../components.ts';
import { fieldOfView } from '../controls.ts';
import { findPlayer } from './phase.ts';

/** The share of the way round to the hunter that a caught player's view turns in a tick. */
const LAST_LOOK = 0.15;

/** The camera is the player's eye. Once the player is caught, it stays there and turns to the hunter. */
export function followEye(world: World): void {
  const camera = world.find(Camera, Position);
  if (camera === undefined) return;
  const player = findPlayer(world);
  const hunter = world.find(Hunter, Position);
  world.set(camera, Camera, { fov: world.option(fieldOfView) * DEGREE });
  if (player !== undefined) {
    const eye = world.get(player, Position);
    const ahead = forward(world.columns(Heading).angle[player]);
    world.set(camera, Position, eye);
    world.set(camera, Camera, { targetX: eye.x + ahead.x, targetY: eye.y, targetZ: eye.z + ahead.z });
  } else if (hunter !== undefined) {
    const { targetX, targetZ } = world.get(camera, Camera);
    const { x, z } = world.get(hunter, Position);
    world.set(camera, Camera, { targetX: lerp(targetX, x, LAST_LOOK), targetZ: lerp(targetZ, z, LAST_LOOK) });
  }
}
