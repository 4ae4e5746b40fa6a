import {
  Burst,
  HighScore,
  Hit,
  kill,
  Player,
  Position,
  type ReadonlyWorld,
  Score,
  Shake,
  Sound,
  TICKS_PER_SECOND,
  type World,
} from 'babylon-arcade';
import { Attempt, Gem, LevelStarted, Run } from '../components.ts';
import { firstLevel } from '../controls.ts';
import { lastLevel, layoutOf, mazeFile } from '../level/layout.ts';
import { tileAt } from '../level/tiles.ts';
import { GEM_COLOR } from '../looks.ts';
import { beginLevel, beginLife } from './begin.ts';
import { isOverPar } from './hunter.ts';
import { activePlayer, enterPhase, findPlayer, ticksInPhase } from './phase.ts';

/** Each gem of a level rings this much higher than the last, up to an octave. */
const PITCH_PER_GEM = 0.06;

/** A gem gives its points, and recharges the lantern. */
export function collectGems(world: World): void {
  for (const { entity: player, other: gem } of world.events(Hit)) {
    if (!world.has(player, Player) || !world.has(gem, Gem)) continue;
    const { points } = world.columns(Score);
    const attempt = world.resource(Attempt);
    points[player] += points[gem];
    world.emit(Sound({ name: 'maze.gem', pitch: Math.min(2, 1 + attempt.gems * PITCH_PER_GEM) }));
    world.emit(Burst({ ...world.get(gem, Position), count: 28, size: 0.012, speed: 0.018, color: GEM_COLOR }));
    attempt.gems++;
    attempt.recharge = 0;
    world.resource(Run).gems++;
    kill(world, gem);
  }
}

const POINTS_PER_LEVEL = 250;
const POINTS_PER_SECOND_UNDER_PAR = 20;
const ALL_GEMS_POINTS = 500;
/** Ticks for which the game waits after a level is cleared or a life is lost. */
export const INTERLUDE = 3 * TICKS_PER_SECOND;

export function runClock(world: World): void {
  if (world.resource(Run).phase !== 'running') return;
  const wasOverPar = isOverPar(world);
  world.resource(Attempt).clock++;
  if (isOverPar(world) && !wasOverPar) world.emit(Sound({ name: 'maze.bell' }));
}

function bonusFor(world: World): number {
  const { par, gems } = layoutOf(world);
  const attempt = world.resource(Attempt);
  const secondsUnderPar = Math.max(0, Math.floor((par - attempt.clock) / TICKS_PER_SECOND));
  const forGems = gems.length > 0 && attempt.gems >= gems.length ? ALL_GEMS_POINTS : 0;
  return POINTS_PER_LEVEL + secondsUnderPar * POINTS_PER_SECOND_UNDER_PAR + forGems;
}

export function reachGoal(world: World): void {
  const player = activePlayer(world);
  if (player === undefined) return;
  const { maze, toGoal } = layoutOf(world);
  const { x, z } = world.get(player, Position);
  if (toGoal[tileAt(maze, x, z)] !== 0) return;

  const run = world.resource(Run);
  const attempt = world.resource(Attempt);
  attempt.bonus = bonusFor(world);
  world.columns(Score).points[player] += attempt.bonus;
  run.times[run.level - 1] = attempt.clock;
  const table = levelTable(world);
  const title = world.level(mazeFile).isOwn ? 'Best times in this maze' : 'Best times on level 1';
  if (table) world.emit(HighScore({ table, title, value: attempt.clock, unit: 'ticks' }));
  const isLast = run.level >= lastLevel(world);
  enterPhase(world, isLast ? 'won' : 'cleared');
  world.emit(Sound({ name: isLast ? 'maze.escape' : 'maze.clear' }));
}

/** It runs before anything can kill the player, and after all that scores. */
export function keepScore(world: World): void {
  const player = world.find(Player, Score);
  if (player !== undefined) world.resource(Run).score = world.columns(Score).points[player];
}

/** Whatever removed the player, it costs a life. */
export function loseLife(world: World): void {
  const run = world.resource(Run);
  if ((run.phase !== 'ready' && run.phase !== 'running') || findPlayer(world) !== undefined) return;
  run.lives--;
  enterPhase(world, 'caught');
  if (run.lives <= 0) offerRun(world);
  world.emit(Sound({ name: 'maze.caught' }));
  world.emit(Shake({ amount: 0.3 }));
}

export function moveOn(world: World): void {
  const { phase, level, lives } = world.resource(Run);
  const waited = ticksInPhase(world);
  if (phase === 'won' && waited === 0) offerRun(world);
  // Not in `setup`, so that a mod hears of the first level as it does of the others.
  if (world.tick === 0) world.emit(LevelStarted({ level }));
  if (waited < INTERLUDE) return;
  if (phase === 'cleared') {
    beginLevel(world, level + 1);
    world.emit(LevelStarted({ level: level + 1 }));
  } else if (phase === 'caught' && lives > 0) beginLife(world);
  else if (phase === 'caught') enterPhase(world, 'lost');
}

/** The table of best times for this level. Only the classic map and the player's own are the same for every seed. */
export function levelTable(world: ReadonlyWorld): string | undefined {
  return world.resource(Run).level === 1 ? `time-${world.level(mazeFile).maze.id}` : undefined;
}

export function totalTime(world: ReadonlyWorld): number {
  return world.resource(Run).times.reduce((sum, ticks) => sum + ticks, 0);
}

/** As soon as the run is decided. Only a run from the first level counts, and its time only if it was won. */
function offerRun(world: World): void {
  if (world.level(mazeFile).isOwn || world.option(firstLevel) > 1) return;
  const { score, phase } = world.resource(Run);
  world.emit(HighScore({ value: score }));
  if (phase !== 'won') return;
  world.emit(HighScore({ table: 'run-time', title: 'Fastest escapes', value: totalTime(world), unit: 'ticks' }));
}
