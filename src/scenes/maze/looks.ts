import type { LookDefinition, Sky } from 'babylon-arcade';
import { layoutOf } from './layout/layout.ts';

export const GEM_COLOR = 0x5dffa8;
export const GOAL_COLOR = 0xffd36b;

export const sky: Sky = { top: 0x070a24, horizon: 0x3a3468, fog: [1.5, 15] };

const sheet = { sprite: new URL('../../../assets/maze/sprites.png', import.meta.url), columns: 8, rows: 3 };

function cells(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export const looks: Record<string, LookDefinition> = {
  'maze.walls': { walls: (world) => layoutOf(world).maze, inside: true },
  'maze.gem': { ...sheet, frames: cells(0, 8), ticksPerFrame: 5, radius: 0.2 },
  'maze.hunter': { ...sheet, frames: cells(8, 4), ticksPerFrame: 9, radius: 0.46 },
  'maze.chasing-hunter': { ...sheet, frames: cells(12, 4), ticksPerFrame: 5, radius: 0.46 },
  'maze.goal': { ...sheet, frames: cells(16, 8), ticksPerFrame: 4, radius: 0.42, glow: true },
  'maze.arrow': { shape: 'cone', size: [0.26, 0.04, 0.16], color: GOAL_COLOR, glow: 0.8 },
};
