import {
  Bullet,
  Camera,
  DEGREE,
  Drift,
  Enemy,
  type Entity,
  Look,
  type Part,
  Pickup,
  Position,
  type ReadonlyWorld,
  Velocity,
  type World,
} from 'babylon-arcade';
import { Scroll } from '../components.ts';

/** Units a tick. Ahead is -z. */
export const SCROLL_SPEED = 0.2;

/** The field's extent, in units from its middle and from the scroll line. */
const FIELD = { halfWidth: 7, behind: 4, ahead: 42 };

/** The part of the field in which the ship flies. */
export const LANE = { halfWidth: 4.5, behind: 0.5, ahead: 6 };

/** How far ahead of the scroll line enemies appear. */
export const ENTRY = 40;

/** A bullet that flies ahead ends here: the player's so that fights are close, and the enemy's as mere clutter. */
export const RANGE = 17;

/** Things fade over the field's last units, so that they do not pop out of the picture. */
const FADE_WIDTH = 1.5;

const CAMERA = { height: 8.4, behind: 4.4, looksAhead: 5.6, fov: 60 * DEGREE, near: 2 };

/**
 * How far an entity is ahead of the scroll line, in units. The ship flies up to 6 ahead, and its shots reach 17.
 * @since 1.1
 */
export function aheadOf(world: ReadonlyWorld, entity: Entity): number {
  return -world.columns(Position).z[entity] - world.resource(Scroll).line;
}

/**
 * A `Position`, in units right of the field's middle and ahead of the scroll line. Enemies enter 40 ahead.
 * @since 1.1
 */
export function fieldPosition(world: ReadonlyWorld, x: number, ahead: number): Part {
  return Position({ x, z: -(world.resource(Scroll).line + ahead) });
}

/**
 * A `Velocity`, in units a tick as it looks on the screen: to the right, and ahead.
 * @since 1.1
 */
export function fieldVelocity(x = 0, ahead = 0): Part {
  return Velocity({ x, z: -(SCROLL_SPEED + ahead) });
}

/** Sets an entity's velocity as it looks from the scroll line. */
export function travel(world: World, entity: Entity, x: number, ahead: number): void {
  const velocity = world.columns(Velocity);
  velocity.x[entity] = x;
  velocity.z[entity] = -(SCROLL_SPEED + ahead);
}

export function setUpField(world: World): void {
  world.resource(Drift).z = -SCROLL_SPEED;
  world.spawn(
    Camera({ targetZ: -CAMERA.looksAhead, fov: CAMERA.fov, near: CAMERA.near }),
    Position({ y: CAMERA.height, z: CAMERA.behind }),
    fieldVelocity(),
  );
}

export function scroll(world: World): void {
  world.resource(Scroll).line += SCROLL_SPEED;
  for (const camera of world.query(Camera)) world.columns(Camera).targetZ[camera] -= SCROLL_SPEED;
}

export function leaveField(world: World): void {
  const { x, z } = world.columns(Position);
  const velocity = world.columns(Velocity);
  const { opacity } = world.columns(Look);
  const { line } = world.resource(Scroll);
  for (const role of [Enemy, Bullet, Pickup]) {
    for (const entity of world.query(role, Position)) {
      const ahead = -z[entity] - line;
      const end = role === Bullet && velocity.z[entity] < -SCROLL_SPEED ? RANGE : FIELD.ahead;
      const room = Math.min(FIELD.halfWidth - Math.abs(x[entity]), end - ahead, FIELD.behind + ahead);
      if (room < 0) world.destroy(entity);
      else if (room < FADE_WIDTH && world.has(entity, Look)) opacity[entity] = room / FADE_WIDTH;
    }
  }
}
