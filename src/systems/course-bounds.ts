import { BorderHit, OnCourse, Position, Velocity } from '../components/index.ts';
import type { Entity } from '../ecs/index.ts';
import { hypot } from '../ecs/index.ts';
import { BORDER_WIDTH, type Course, type CoursePlace, locate } from '../levels/index.ts';
import type { System, World } from '../plugin/index.ts';

/** Movement is retraced in steps too short to cross a border, in units. */
const LONGEST_STEP = BORDER_WIDTH;
/** Whatever is faster than this many steps a tick loses the rest of its way. */
const MOST_STEPS = 256;
/** Stretches whose heights differ by less than this are on one level, in units. */
const SAME_LEVEL = 1;

export const courseBounds: System = {
  name: 'course-bounds',
  phase: 'collide',
  run(world) {
    const course = world.level<Course | undefined>();
    if (course?.kind !== 'course') return;
    const { x, z } = world.columns(Position);
    const on = world.columns(OnCourse);

    for (const entity of world.query(OnCourse, Position)) {
      const place = on.solid[entity]
        ? keepInside(world, course, entity)
        : track(course, x[entity], z[entity], on.along[entity]);
      on.along[entity] = place.along;
      on.offset[entity] = place.offset;
      on.heading[entity] = place.heading;
      on.halfWidth[entity] = place.halfWidth;
      on.offCourse[entity] = Number(Math.abs(place.offset) >= roomAt(place, on.radius[entity]));
    }
  },
};

/** How far from the ideal point a circle can be without touching a border. */
function roomAt(place: CoursePlace, radius: number): number {
  return Math.max(place.halfWidth - BORDER_WIDTH - radius, 0);
}

/** Stays with the stretch that an entity came from, until it is on another at that level or has left its own far behind. */
function track(course: Course, x: number, z: number, along: number): CoursePlace {
  const own = locate(course, x, z, along);
  if (own.onRoad) return own;
  const nearest = locate(course, x, z);
  const isOnAnother = nearest.onRoad && Math.abs(nearest.y - own.y) < SAME_LEVEL;
  return isOnAnother || Math.abs(own.offset) > own.halfWidth + course.width ? nearest : own;
}

/** Retraces this tick's movement, sliding along the border wherever it would have crossed it. */
function keepInside(world: World, course: Course, entity: Entity): CoursePlace {
  const position = world.columns(Position);
  const velocity = world.columns(Velocity);
  const { along, radius, bounce } = world.columns(OnCourse);
  const moves = world.has(entity, Velocity);
  let velocityX = moves ? velocity.x[entity] : 0;
  let velocityZ = moves ? velocity.z[entity] : 0;
  let x = position.x[entity] - velocityX;
  let z = position.z[entity] - velocityZ;
  let place = track(course, x, z, along[entity]);
  let hardest: { speed: number; x: number; z: number } | undefined;

  const steps = Math.floor(hypot(velocityX, velocityZ) / LONGEST_STEP) + 1;
  for (let step = 0; step < Math.min(steps, MOST_STEPS); step++) {
    x += velocityX / steps;
    z += velocityZ / steps;
    place = locate(course, x, z, place.along);
    const distance = Math.abs(place.offset);
    const room = roomAt(place, radius[entity]);
    if (distance <= room) continue;

    const outX = (x - place.x) / distance;
    const outZ = (z - place.z) / distance;
    const speed = Math.max(velocityX * outX + velocityZ * outZ, 0);
    x = place.x + outX * room;
    z = place.z + outZ * room;
    place.offset = Math.sign(place.offset) * room;
    velocityX -= outX * speed * (1 + bounce[entity]);
    velocityZ -= outZ * speed * (1 + bounce[entity]);
    if (!hardest || speed > hardest.speed)
      hardest = { speed, x: x + outX * radius[entity], z: z + outZ * radius[entity] };
  }

  if (hardest || steps > MOST_STEPS) world.set(entity, Position, { x, z });
  if (hardest && moves) world.set(entity, Velocity, { x: velocityX, z: velocityZ });
  if (hardest) world.emit(BorderHit({ entity, ...hardest }));
  return place;
}
