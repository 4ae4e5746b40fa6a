import type { Entity, LookDefinition, ReadonlyWorld, Sky } from 'babylon-arcade';
import { Arrow } from './components.ts';
import { layoutOf } from './level/layout.ts';
import { FOG_END } from './level/tiles.ts';

export const GEM_COLOR = 0x5dffa8;
export const GOAL_COLOR = 0xffd36b;

/** The view paints over it. */
export const sky: Sky = { top: 0x141a3c, fog: [1.5, FOG_END] };

const sheet = { sprite: new URL('../../../assets/maze/sprites.png', import.meta.url), columns: 8, rows: 4 };

function row(index: number): number[] {
  return Array.from({ length: sheet.columns }, (_, column) => index * sheet.columns + column);
}

export const looks: Record<string, LookDefinition> = {
  'maze.walls': { walls: (world) => layoutOf(world).maze, inside: true },
  'maze.arrow': { painter: () => import('./view/arrows.ts') },
  'maze.goal': { ...sheet, frames: row(3), ticksPerFrame: 3, radius: 0.33, glow: true },
  'maze.gem': { ...sheet, frames: row(0), ticksPerFrame: 4, radius: 0.13, layer: 1 },
  'maze.hunter': { ...sheet, frames: row(1), ticksPerFrame: 7, radius: 0.44, layer: 2 },
  'maze.chasing-hunter': { ...sheet, frames: row(2), ticksPerFrame: 4, radius: 0.44, layer: 2 },
};

/** The arrows of release 1.0 had no `Look`, and still have none in its replays. */
export function defaultLook(world: ReadonlyWorld, entity: Entity): string | undefined {
  return world.has(entity, Arrow) ? 'maze.arrow' : undefined;
}
