import {
  Collider,
  clamp,
  type Entity,
  hypot,
  Look,
  Player,
  Position,
  type ReadonlyWorld,
  Velocity,
  type World,
} from 'babylon-arcade';
import { HitBoxMarker, Shield, Ship } from '../components.ts';
import { DOWN, FOCUS, LEFT, RIGHT, UP } from '../controls.ts';
import { aheadOf, fieldPosition, fieldVelocity, LANE, travel } from './field.ts';
import { mount } from './mount.ts';

export const SHIP_RADIUS = 0.1;
export const SHIP_SPEED = 0.13;
export const FOCUS_SPEED = 0.055;

/** The shield fades over its last ticks, as a warning. */
const SHIELD_FADE_TICKS = 45;

export function spawnShip(world: World, safety: number): Entity {
  const ship = world.spawn(
    Ship({ safety }),
    Player(),
    fieldPosition(world, 0, 0),
    fieldVelocity(),
    Collider({ radius: SHIP_RADIUS, layer: 'player', hits: 'enemy pickup default' }),
    Look({ name: 'shooter.ship' }),
  );
  mount(world, ship, 0, HitBoxMarker(), Look({ name: 'shooter.hit-box', scale: 0 }));
  mount(world, ship, 0, Shield(), Look({ name: 'shooter.shield', opacity: 0 }));
  return ship;
}

export function findShip(world: ReadonlyWorld): Entity | undefined {
  return world.find(Ship, Position);
}

export function isFocused(world: ReadonlyWorld): boolean {
  return world.input(FOCUS) > 0;
}

export function steerShip(world: World): void {
  const right = world.input(RIGHT) - world.input(LEFT);
  const up = world.input(UP) - world.input(DOWN);
  // A diagonal is no faster than a straight line.
  const speed = (isFocused(world) ? FOCUS_SPEED : SHIP_SPEED) / Math.max(hypot(right, up), 1);

  for (const ship of world.query(Ship, Position, Velocity)) {
    const x = world.columns(Position).x[ship];
    const ahead = aheadOf(world, ship);
    const stepX = clamp(right * speed, -LANE.halfWidth - x, LANE.halfWidth - x);
    const stepAhead = clamp(up * speed, -LANE.behind - ahead, LANE.ahead - ahead);
    travel(world, ship, stepX, stepAhead);
  }
}

export function dressShip(world: World): void {
  const ship = world.find(Ship, Look);
  if (ship === undefined) return;
  const look = world.columns(Look);
  const bank = world.input(RIGHT) - world.input(LEFT);
  const leaning = bank < 0 ? 'shooter.ship-left' : 'shooter.ship-right';
  // A mod's own look for the ship is left alone.
  if (look.name[ship].startsWith('shooter.ship')) look.name[ship] = bank === 0 ? 'shooter.ship' : leaning;

  const shieldStrength = Math.min(world.columns(Ship).safety[ship] / SHIELD_FADE_TICKS, 1);
  for (const shield of world.query(Shield, Look)) look.opacity[shield] = shieldStrength;
  for (const marker of world.query(HitBoxMarker, Look)) look.scale[marker] = isFocused(world) ? 1 : 0;
}
