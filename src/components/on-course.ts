import { component, event } from '../ecs/index.ts';

/**
 * Tracks an entity on the scene's level, if that is a `Course`. While `solid` is 1 the borders keep the entity in, as a
 * circle of `radius` units that rebounds with the share `bounce` of its speed into them.
 * The other fields are results, as in `CoursePlace`. `offCourse` is 1 while the circle touches a border or is beyond it.
 * At a crossing it stays on its own stretch, whose height is `pointAt(course, along).y`.
 */
export const OnCourse = component('arcade.OnCourse', {
  radius: 0.5,
  solid: 1,
  bounce: 0.2,
  along: 0,
  offset: 0,
  heading: 0,
  halfWidth: 0,
  offCourse: 0,
});

/** A solid border stopped an entity at the point (x, z). `speed` is how fast it went into it, in units a tick. */
export const BorderHit = event('arcade.BorderHit', { entity: 0, speed: 0, x: 0, z: 0 });
