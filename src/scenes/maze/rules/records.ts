import { HighScore, type ReadonlyWorld, type World } from 'babylon-arcade';
import { firstLevel } from '../controls.ts';
import { mazeFile } from '../layout/source.ts';
import { Attempt, Run } from '../state.ts';

/** The table of best times for this level. Only the classic map and the player's own are the same for every seed. */
export function levelTable(world: ReadonlyWorld): string | undefined {
  return world.resource(Run).level === 1 ? `time-${world.level(mazeFile).maze.id}` : undefined;
}

export function totalTime(world: ReadonlyWorld): number {
  return world.resource(Run).times.reduce((sum, ticks) => sum + ticks, 0);
}

export function offerLevelTime(world: World): void {
  const table = levelTable(world);
  const title = world.level(mazeFile).isOwn ? 'Best times in this maze' : 'Best times on level 1';
  if (table) world.emit(HighScore({ table, title, value: world.resource(Attempt).clock, unit: 'ticks' }));
}

/** Only a run from the first level counts, and its time only if it was won. */
export function offerRun(world: World): void {
  if (world.level(mazeFile).isOwn || world.option(firstLevel) > 1) return;
  const { score, phase } = world.resource(Run);
  world.emit(HighScore({ value: score }));
  if (phase !== 'won') return;
  world.emit(HighScore({ table: 'run-time', title: 'Fastest escapes', value: totalTime(world), unit: 'ticks' }));
}
