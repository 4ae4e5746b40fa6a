import { type Course, type Entity, type Frame, OnCourse, type Pose, type ViewContext } from 'babylon-arcade';
import { CAR_LENGTH, CAR_PARTS, CAR_WIDTH, Car } from '../components.ts';
import { groundHeight } from '../layout.ts';
import { skidOf } from '../systems/effects.ts';
import { Decals } from './decals.ts';
import { type Point, SUN } from './facets.ts';

const MOST_SHADOWS = 24;
const MOST_SKIDS = 900;
const LIFT = 0.025;
/** A shadow reaches this far beyond the car, and lies this far from under it, away from the sun, in units. */
const SHADOW = { spread: 0.42, cast: 0.3, darkness: 0.62 };
const TYRE = { behind: 0.88, aside: 0.63, halfWidth: 0.17 };
/** A skid mark grows in pieces between these lengths, in units. A longer step was a respawn. */
const SKID_STEP = [0.9, 8];

/** Returns what draws the cars' shadows, and the marks that their tyres leave. */
export function createMarks({ scene, world, poseOf }: ViewContext, course: Course): (frame: Frame) => void {
  const shadows = new Decals('shadows', scene, MOST_SHADOWS);
  const skids = new Decals('skid marks', scene, MOST_SKIDS);
  const skidStarts = new Map<Entity, Pose>();
  let nextSkid = 0;

  function onGround(car: Entity, { x, z, angle }: Pose, ahead: number, right: number): Point {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [atX, atZ] = [x + ahead * cos + right * sin, z + right * cos - ahead * sin];
    return [atX, LIFT + (world.columns(OnCourse).offCourse[car] ? groundHeight(course, atX, atZ) : 0), atZ];
  }

  function castShadow(car: Entity, index: number): void {
    const pose = poseOf(car);
    const cast = { ...pose, x: pose.x - SUN[0] * SHADOW.cast, z: pose.z - SUN[2] * SHADOW.cast };
    const [ahead, aside] = [CAR_LENGTH / 2 + SHADOW.spread, CAR_WIDTH / 2 + SHADOW.spread];
    const corners = [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ].map(([x, z]) => onGround(car, cast, x * ahead, z * aside));
    shadows.set(index, corners, SHADOW.darkness, 'blot');
  }

  function leaveSkid(car: Entity): void {
    const isOnGrass = world.columns(OnCourse).offCourse[car] && world.columns(Car).speed[car] > 0;
    const skid = isOnGrass ? 0.6 : skidOf(world, car);
    const to = poseOf(car);
    const from = skidStarts.get(car);
    const step = from ? Math.hypot(to.x - from.x, to.z - from.z) : Infinity;
    if (skid > 0 && step < SKID_STEP[0]) return;
    skidStarts.set(car, to);
    if (!from || skid === 0 || step > SKID_STEP[1]) return;
    for (const aside of [-TYRE.aside, TYRE.aside]) {
      const edge = (pose: Pose, side: number) => onGround(car, pose, -TYRE.behind, aside + side * TYRE.halfWidth);
      skids.set(nextSkid, [edge(from, -1), edge(from, 1), edge(to, 1), edge(to, -1)], 0.5 * skid, 'streak');
      nextSkid = (nextSkid + 1) % MOST_SKIDS;
    }
  }

  return (frame) => {
    if (frame.jumped) {
      skids.clear();
      skidStarts.clear();
    }
    const cars = world.query(...CAR_PARTS).slice(0, MOST_SHADOWS);
    shadows.clear();
    cars.forEach(castShadow);
    cars.forEach(leaveSkid);
    shadows.show();
    skids.show();
  };
}
