import type { System } from '../ecs/plugin.ts';

export const enemyAim: System = { name: 'enemy-aim', phase: 'forces', run() {} };
