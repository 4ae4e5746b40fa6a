import {
  Bullet,
  Camera,
  Collider,
  Drift,
  Gun,
  Heading,
  Lifetime,
  Look,
  Player,
  Position,
  Sound,
  Velocity,
} from '../components/index.ts';
import { type Entity, forward, headingOf, hypot, listChoices, TURN, wrapAngle } from '../ecs/index.ts';
import type { System, World } from '../plugin/index.ts';

const USUAL_SPEED = 0.15;
const USUAL_RADIUS = 0.15;
/** The usual speed and radius suit a picture of about this many units from its centre to its top. */
const USUAL_HALF_HEIGHT = 12;
const BALL_COLOR = 0xff5a3c;
/** Whitens a plain ball, so that it shows in a dark scene too. */
const BALL_FLASH = 0.3;

export const enemyAim: System = {
  name: 'enemy-aim',
  phase: 'forces',
  run(world) {
    const gun = world.columns(Gun);
    for (const shooter of world.query(Gun, Position)) {
      const isSpent = gun.volleys[shooter] > 0 && gun.fired[shooter] >= gun.volleys[shooter];
      if (isSpent || --gun.wait[shooter] > 0) continue;

      fireVolley(world, shooter);
      const isInBurst = ++gun.fired[shooter] % gun.burst[shooter] > 0;
      gun.wait[shooter] = isInBurst ? gun.burstInterval[shooter] : gun.interval[shooter];
      gun.angle[shooter] = wrapAngle(gun.angle[shooter] + gun.spin[shooter]);
    }
  },
};

function fireVolley(world: World, shooter: Entity): void {
  const gun = world.get(shooter, Gun);
  const speed = gun.speed || USUAL_SPEED * pictureScale(world);
  const radius = gun.radius || USUAL_RADIUS * pictureScale(world);
  const drift = world.resource(Drift);
  const shared = [
    Bullet({ owner: shooter, hostile: 1 }),
    Position(world.get(shooter, Position)),
    Collider({ radius, layer: 'enemy-bullet', hits: gun.hits }),
    Lifetime({ ticks: gun.lifetime }),
    Look(gun.look ? { name: gun.look } : { scale: 2 * radius, tint: BALL_COLOR, flash: BALL_FLASH }),
  ];

  const first = aimOf(world, shooter, gun.aim, speed) + gun.angle - (gun.spread * (gun.count - 1)) / 2;
  const step = gun.spread || TURN / gun.count;
  for (let i = 0; i < gun.count; i++) {
    const angle = first + i * step;
    const { x, z } = forward(angle, speed);
    world.spawn(...shared, Heading({ angle }), Velocity({ x: x + drift.x, z: z + drift.z }));
  }
  if (gun.sound) world.emit(Sound({ name: gun.sound }));
}

/** Without perspective a picture can span any number of units, and a bullet of the usual size be less than a pixel. */
function pictureScale(world: World): number {
  const camera = world.find(Camera);
  const halfHeight = camera === undefined ? 0 : world.columns(Camera).halfHeight[camera];
  return halfHeight > 0 ? halfHeight / USUAL_HALF_HEIGHT : 1;
}

export const AIMS = ['player', 'lead', 'heading'];

interface Vector {
  readonly x: number;
  readonly z: number;
}

/** The heading that a gun's `aim` stands for, given the speed of its bullets. */
function aimOf(world: World, shooter: Entity, aim: string, speed: number): number {
  if (!AIMS.includes(aim)) throw new Error(`A Gun's aim must be ${listChoices(AIMS)}, not "${aim}".`);
  const target = aim === 'heading' ? undefined : nearestPlayer(world, shooter);
  if (target === undefined) return world.has(shooter, Heading) ? world.get(shooter, Heading).angle : 0;

  const offset = offsetBetween(world, shooter, target);
  if (aim === 'player' || !world.has(target, Velocity)) return headingOf(offset.x, offset.z);

  const velocity = world.get(target, Velocity);
  const drift = world.resource(Drift);
  const motion = { x: velocity.x - drift.x, z: velocity.z - drift.z };
  const ticks = ticksToMeet(offset, motion, speed);
  return headingOf(offset.x + motion.x * ticks, offset.z + motion.z * ticks);
}

function offsetBetween(world: World, from: Entity, to: Entity): Vector {
  const { x, z } = world.columns(Position);
  return { x: x[to] - x[from], z: z[to] - z[from] };
}

function nearestPlayer(world: World, shooter: Entity): Entity | undefined {
  let nearest: Entity | undefined;
  let least = Infinity;
  for (const player of world.query(Player, Position)) {
    const { x, z } = offsetBetween(world, shooter, player);
    const distance = hypot(x, z);
    if (player === shooter || distance >= least) continue;
    nearest = player;
    least = distance;
  }
  return nearest;
}

/** The first t at which |offset + motion × t| = speed × t, or 0 for a target that outruns the bullet. */
function ticksToMeet(offset: Vector, motion: Vector, speed: number): number {
  const distanceSquared = offset.x * offset.x + offset.z * offset.z;
  const retreat = offset.x * motion.x + offset.z * motion.z;
  const advantage = speed * speed - motion.x * motion.x - motion.z * motion.z;
  // This form of the root also holds where bullet and target are equally fast.
  const closing = Math.sqrt(retreat * retreat + advantage * distanceSquared) - retreat;
  return closing > 0 ? distanceSquared / closing : 0;
}
