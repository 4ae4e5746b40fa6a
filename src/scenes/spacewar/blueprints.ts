// The things in the game. Each is no more than a list of components.
import {
  Attracted,
  Bullet,
  Camera,
  Collider,
  Enemy,
  type Entity,
  forward,
  GravityWell,
  Heading,
  Lifetime,
  Look,
  Player,
  Position,
  TURN,
  Velocity,
  type World,
} from 'babylon-arcade';
import { ARENA_REACH, motionOf } from './arena.ts';
import { Computer, Engine, Helm, Hyperdrive, Launcher, Ship, Torpedo, WEDGE } from './components.ts';
import { heavyTorpedoes, opponent, sunStrength } from './controls.ts';
import { HULL_RADIUS, NOSE } from './hulls.ts';
import { SHIP_LOOKS, SUN_LOOK, TORPEDO_LOOKS } from './looks.ts';

const CAMERA_HEIGHT = 500;
/** Units seen beyond the arena's edge. */
const VIEW_MARGIN = 20;

const START_ORBIT = 260;

/** Units from a ship's centre to where its torpedo starts: clear of the nose. */
export const MUZZLE = NOSE + 4;
/** Units a tick, on top of the ship's velocity. */
export const TORPEDO_SPEED = 4.5;
export const TORPEDO_TICKS = 130;

export function spawnCamera(world: World): void {
  world.spawn(Position({ y: CAMERA_HEIGHT }), Camera({ halfHeight: ARENA_REACH + VIEW_MARGIN, minAspect: 1 }));
}

export function spawnSun(world: World): void {
  world.spawn(Position(), GravityWell({ strength: world.option(sunStrength) }), Look({ name: SUN_LOOK }));
}

/** A ship in a circular orbit, at a bearing from the sun. `spin` is 1 for anticlockwise, and -1 for clockwise. */
export function spawnShip(world: World, side: number, bearing: number, spin: number): void {
  const angle = bearing + (spin * TURN) / 4;
  const orbitSpeed = Math.sqrt(world.option(sunStrength) / START_ORBIT);
  const skill = world.option(opponent);
  const crew = side === WEDGE || skill === 'human' ? [Player({ seat: side })] : [Computer({ skill }), Enemy()];
  world.spawn(
    Ship({ side }),
    Position(forward(bearing, START_ORBIT)),
    Velocity(forward(angle, orbitSpeed)),
    Heading({ angle }),
    Attracted(),
    // Only the circle around the hull: `find-hits` looks closer, at the outline.
    Collider({ radius: HULL_RADIUS, layer: 'ship', hits: '' }),
    Look({ name: SHIP_LOOKS[side] }),
    Helm(),
    Engine(),
    Launcher(),
    Hyperdrive(),
    ...crew,
  );
}

export function spawnTorpedo(world: World, ship: Entity): void {
  const { x, z, velocityX, velocityZ } = motionOf(world, ship);
  const ahead = forward(world.get(ship, Heading).angle);
  const { side } = world.get(ship, Ship);
  const torpedo = world.spawn(
    Torpedo({ side }),
    Bullet({ owner: ship, hostile: world.has(ship, Enemy) ? 1 : 0 }),
    Position({ x: x + ahead.x * MUZZLE, z: z + ahead.z * MUZZLE }),
    Velocity({ x: velocityX + ahead.x * TORPEDO_SPEED, z: velocityZ + ahead.z * TORPEDO_SPEED }),
    Lifetime({ ticks: TORPEDO_TICKS }),
    Look({ name: TORPEDO_LOOKS[side] }),
  );
  if (world.option(heavyTorpedoes)) world.add(torpedo, Attracted());
}
