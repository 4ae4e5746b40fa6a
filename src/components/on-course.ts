import { component } from '../ecs/component.ts';

/** Tracks an entity's place on the scene's course. */
export const OnCourse = component('arcade.OnCourse', { along: 0 });
