import type { System } from '../ecs/plugin.ts';

export const courseBounds: System = { name: 'course-bounds', phase: 'collide', run() {} };
