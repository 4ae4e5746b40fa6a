import {
  Bullet,
  Burst,
  Died,
  type Entity,
  Heading,
  Hit,
  kill,
  Position,
  Sound,
  Velocity,
  type World,
} from 'babylon-arcade';
import { motionOf } from '../arena.ts';
import { Round, Ship } from '../components.ts';
import { HULL_RADIUS, hullOf, nearestOf, POINT, passOf, timeOfTouch } from '../hulls.ts';

type Fate = 'torpedo' | 'collision' | 'sun' | 'hyperspace';

const SPARKS = { count: 70, size: 2.2, speed: 4, ticks: 70, color: 0xfff1c9 };

/** Only reports what touched a hull, so that a mod can answer a `Hit` before `wreck-on-hit` does. */
export function findHits(world: World): void {
  const ships = world.query(Ship, Position, Velocity, Heading);
  const threats = [...world.query(Bullet, Position, Velocity), ...ships];
  const hits: { entity: Entity; other: Entity; time: number }[] = [];

  for (const ship of ships) {
    for (const entity of threats) {
      const pass = passOf(motionOf(world, ship), motionOf(world, entity));
      if (entity === ship || nearestOf(pass) > 2 * HULL_RADIUS) continue;
      const outline = world.has(entity, Ship) ? hullOf(world, entity) : POINT;
      const time = timeOfTouch(hullOf(world, ship), outline, pass);
      if (time <= 1) hits.push({ entity, other: ship, time });
    }
  }
  for (const hit of hits.sort((a, b) => a.time - b.time)) world.emit(Hit(hit));
}

export function wreckOnHit(world: World): void {
  for (const { entity, other } of world.events(Hit)) {
    if (!world.had(other, Ship)) continue;
    if (world.had(entity, Ship)) {
      wreck(world, other, 'collision');
    } else if (world.has(entity, Bullet)) {
      world.destroy(entity);
      wreck(world, other, 'torpedo');
    }
  }
}

export function wreck(world: World, ship: Entity, fate: Fate): void {
  if (!world.isAlive(ship)) return;
  world.set(ship, Ship, { fate });
  kill(world, ship);
}

export function explodeWrecks(world: World): void {
  const round = world.resource(Round);
  for (const { entity, x, z } of world.events(Died)) {
    if (!world.had(entity, Ship)) continue;
    if (!round.isDecided) round.fate = world.get(entity, Ship).fate;
    world.emit(Burst({ x, z, ...SPARKS }));
    world.emit(Sound({ name: 'spacewar.explosion' }));
  }
}
