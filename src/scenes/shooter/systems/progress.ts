import { HighScore, type World } from 'babylon-arcade';
import { Boss, Life, Run, Stock, Tally } from '../components.ts';
import { DIFFICULTY } from '../controls.ts';
import { begin, ticksInAct } from './acts.ts';
import { spawnBoss } from './boss.ts';
import { play } from './effects.ts';
import { clearEnemyBullets } from './enemy-fire.ts';
import { findShip } from './ship.ts';
import { STAGES, stageProgress } from './stages.ts';

/** From a boss's death to the next stage. */
export const CLEAR_TICKS = 270;

/** What each life and bomb that is left adds to a winner's score. */
const BONUS = { life: 10_000, bomb: 2000 };

export function advanceStage(world: World): void {
  const { act } = world.resource(Run);
  const hasShip = findShip(world) !== undefined;

  if (act === 'waves' && hasShip && stageProgress(world) >= 1 && world.find(Life) === undefined) {
    spawnBoss(world);
    begin(world, 'descent');
    play(world, 'alarm');
  } else if ((act === 'descent' || act === 'boss') && world.find(Boss) === undefined) {
    clearEnemyBullets(world);
    begin(world, 'clear');
  } else if (act === 'clear' && hasShip && ticksInAct(world) >= CLEAR_TICKS) {
    nextStage(world);
  }
}

function nextStage(world: World): void {
  const run = world.resource(Run);
  if (run.stage >= STAGES.length - 1) {
    const { lives, bombs } = world.resource(Stock);
    world.resource(Tally).score += lives * BONUS.life + bombs * BONUS.bomb;
    finish(world, 'won');
    return;
  }
  run.stage++;
  begin(world, 'waves');
  play(world, 'stage');
}

export function finish(world: World, outcome: 'won' | 'lost'): void {
  const difficulty = world.option(DIFFICULTY);
  begin(world, outcome);
  world.emit(HighScore({ table: difficulty, title: `High scores: ${difficulty}`, value: world.resource(Tally).score }));
  play(world, outcome);
}
