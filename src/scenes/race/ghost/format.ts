import { type Course, cos, locate, type PluginStorage, pointAt } from 'babylon-arcade';

export const GHOST_FORMAT = 1;
/** x, y, z and heading. */
export const POSE_SIZE = 4;

/** One lap, as it is saved. docs/formats/ghost.md describes it. */
export interface Ghost {
  readonly format: typeof GHOST_FORMAT;
  readonly course: Course;
  /** In ticks, with a fraction. */
  readonly time: number;
  /** One pose for each tick of the lap. */
  readonly poses: Float32Array;
}

/** The list of saved ghosts, by which one is found for a course that is now read a little differently. */
const INDEX_KEY = 'ghosts';
type Index = readonly { readonly id: string; readonly length: number }[];

/** Two courses are the same road if their lengths agree to this share, and their centre lines to this share of a width. */
const LENGTH_TOLERANCE = 0.02;
const PLACE_TOLERANCE = 0.25;
const PLACES_COMPARED = 200;

const keyOf = (id: string) => `ghost/${id}`;

/** Whether a saved value is a ghost that this release can play. */
function isGhost(value: unknown): value is Ghost {
  const { format, course, time = 0, poses } = (value ?? {}) as Partial<Ghost>;
  const hasPoses = poses instanceof Float32Array && poses.length >= 2 * POSE_SIZE && poses.length % POSE_SIZE === 0;
  return format === GHOST_FORMAT && course?.kind === 'course' && time > 0 && hasPoses && poses.every(Number.isFinite);
}

function isSameRoad(stored: Course, course: Course): boolean {
  return Array.from({ length: PLACES_COMPARED }).every((_, i) => {
    const { x, z, heading } = pointAt(stored, (i * stored.length) / PLACES_COMPARED);
    const place = locate(course, x, z);
    return Math.abs(place.offset) < PLACE_TOLERANCE * course.width && cos(place.heading - heading) > 0;
  });
}

async function indexOf(storage: PluginStorage): Promise<Index> {
  const index = await storage.get(INDEX_KEY);
  return Array.isArray(index) ? index : [];
}

/** The fastest saved lap of this road. */
export async function loadGhost(storage: PluginStorage, course: Course): Promise<Ghost | undefined> {
  const alike = (await indexOf(storage)).filter(
    ({ length }) => Math.abs(length / course.length - 1) < LENGTH_TOLERANCE,
  );
  const saved = await Promise.all(alike.map(({ id }) => storage.get(keyOf(id))));
  return saved
    .filter(isGhost)
    .filter((ghost) => isSameRoad(ghost.course, course))
    .sort((a, b) => a.time - b.time)[0];
}

export async function saveGhost(storage: PluginStorage, ghost: Ghost): Promise<void> {
  const { id, length } = ghost.course;
  await storage.set(keyOf(id), ghost);
  const others = (await indexOf(storage)).filter((entry) => entry.id !== id);
  await storage.set(INDEX_KEY, [...others, { id, length }]);
}
