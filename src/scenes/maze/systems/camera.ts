import { Camera, DEGREE, forward, Heading, lerp, Position, type System, type World } from 'babylon-arcade';
import { Hunter } from '../components.ts';
import { fieldOfView } from '../controls.ts';
import { findPlayer } from './phase.ts';

/** Nearer than a corner of the picture can come to a wall, at the widest field of view on the widest screen. */
const NEAR = 0.04;
/** The share of the way round to the hunter that a caught player's view turns in a tick. */
const LAST_LOOK = 0.15;

export function spawnCamera(world: World): void {
  world.spawn(Position(), Camera({ near: NEAR }));
}

/** The camera is the player's eye. Once the player is caught, it stays there and turns to the hunter. */
export const followEye: System = {
  name: 'follow-eye',
  phase: 'rules',
  run(world) {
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
  },
};
