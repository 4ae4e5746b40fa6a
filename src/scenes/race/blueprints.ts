import {
  BORDER_WIDTH,
  Camera,
  Collider,
  type Course,
  Enemy,
  type Entity,
  Heading,
  Hum,
  Look,
  OnCourse,
  type Part,
  Player,
  Position,
  pointAt,
  Velocity,
  Wave,
  type World,
} from 'babylon-arcade';
import { CAR_LENGTH, CAR_WIDTH, Car, Chase, Controls, Driver, Racer, TyreNoise } from './components.ts';
import { barriers, rivals } from './controls.ts';
import { courseLevel } from './level.ts';
import { PLAYER_LOOK } from './looks.ts';
import { isTimeTrial } from './race.ts';
import { snapCamera } from './systems/camera.ts';
import { beside, FLAG_HEIGHT, gantryOffset } from './terrain.ts';

/** Each strength of rival, as a `Driver`'s pace. */
export const PACE = { easy: 0.48, normal: 0.72, hard: 0.96 };
/** Each rival is up to this share slower than its strength, which spreads the field and makes for overtaking. */
const PACE_SPREAD = 0.09;

const PLAYER = { name: 'You', color: 0xff4a3d };
const RIVALS = [
  { name: 'Cobalt', color: 0x3d8bff },
  { name: 'Amber', color: 0xffc233 },
  { name: 'Jade', color: 0x2fd6a0 },
  { name: 'Violet', color: 0xb273ff },
  { name: 'Pearl', color: 0xf2f4f8 },
];

/** Units from one grid place back to the next, and to either side of the ideal point. */
const GRID_STEP = 4.5;
const GRID_OFFSET = 2.8;
/** A time trial's clock starts at the line, after a run-up of this many units, so that its first lap can be the best. */
const RUN_UP = 70;
const NEAREST_DRAWN = 0.5;

interface GridPlace {
  readonly along: number;
  readonly offset: number;
}

/** The staggered starting places, pole position first. */
export function gridOf(course: Course): GridPlace[] {
  return [...RIVALS, PLAYER].map((_, row) => {
    const along = -GRID_STEP * (row + 1);
    const room = Math.max(pointAt(course, along).halfWidth - BORDER_WIDTH - CAR_WIDTH, 0);
    return { along, offset: Math.min(GRID_OFFSET, room) * (row % 2 ? -1 : 1) };
  });
}

export function setup(world: World): void {
  const course = world.level(courseLevel);
  const grid = isTimeTrial(world) ? [{ along: -RUN_UP, offset: 0 }] : gridOf(course);
  const last = grid.length - 1;

  spawnCar(world, grid[last], { ...PLAYER, look: PLAYER_LOOK, rank: grid.length }, Player());
  RIVALS.slice(0, last).forEach((rival, row) => {
    const pace = PACE[world.option(rivals)] * (1 - PACE_SPREAD * world.random());
    spawnCar(world, grid[row], { ...rival, look: 'race.Rival', rank: row + 1 }, Enemy(), Driver({ pace }));
  });
  world.spawn(Camera({ near: NEAREST_DRAWN }), Position(), Chase());
  snapCamera(world);
  world.spawn(TyreNoise(), Hum({ name: 'race.Tyres', volume: 0 }));
  for (const side of [-1, 1]) spawnFlag(world, course, side);
}

function spawnCar(
  world: World,
  { along, offset }: GridPlace,
  { name, color, look, rank }: { name: string; color: number; look: string; rank: number },
  ...parts: Part[]
): Entity {
  const point = pointAt(world.level(courseLevel), along);
  const { heading, halfWidth } = point;
  const solid = Number(world.option(barriers));
  return world.spawn(
    Car(),
    Controls(),
    Racer({ name, rank, distance: along, lastOnRoad: along }),
    Position({ ...beside(point, offset), y: point.y }),
    Velocity(),
    Heading({ angle: heading }),
    OnCourse({ radius: CAR_WIDTH / 2, solid, along: point.along, offset, heading, halfWidth }),
    Collider({ radius: CAR_LENGTH / 2, layer: 'car', hits: 'car' }),
    Look({ name: look, tint: color }),
    Hum({ name: 'race.Engine', volume: 0 }),
    ...parts,
  );
}

function spawnFlag(world: World, course: Course, side: number): void {
  const start = pointAt(course, 0);
  world.spawn(
    Position({ ...beside(start, side * gantryOffset(course)), y: FLAG_HEIGHT }),
    Heading({ angle: start.heading - Math.PI / 2 }),
    Wave({ phase: 11 * side }),
    Look({ name: 'race.Flag' }),
  );
}
