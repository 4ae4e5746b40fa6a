import { Camera } from '../components/camera.ts';
import { Collider } from '../components/collider.ts';
import { Sound } from '../components/effects.ts';
import { Drift, Gun } from '../components/gun.ts';
import { Look } from '../components/look.ts';
import { Heading, Lifetime, Position, Velocity } from '../components/motion.ts';
import { Bullet } from '../components/roles.ts';
import type { Entity } from '../ecs/component.ts';
import { forward, TURN, wrapAngle } from '../ecs/math.ts';
import type { System } from '../ecs/plugin.ts';
import type { World } from '../ecs/world.ts';
import { aimOf } from './enemy-aim/aim.ts';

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
