import { seededRandom, TICKS_PER_SECOND } from '../../../dist/index.js';
import { open, SCENES } from '../game.ts';
import { row } from '../table.ts';
import { mediansOf, percentile, timeOf } from '../timing.ts';

const MINUTE = 60 * TICKS_PER_SECOND;
const SEEKS = 100;

/** Plays on autopilot, and starts again whenever the game is over, so that no idle results screen is measured. */
function play(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    game.step();
    if (tick % TICKS_PER_SECOND === 0 && game.status().finished) game.restart(game.world.seed + 1);
  }
}

async function speeds() {
  const contenders = {};
  for (const scene of SCENES) {
    const game = await open({ scene, autopilot: true });
    contenders[scene] = () => timeOf(() => play(game, MINUTE));
  }
  const medians = await mediansOf(contenders, 7);
  return SCENES.map((scene) => row(`${scene}, on autopilot`, 60_000 / medians[scene], '× real time', ['≥', 100]));
}

async function slowestSeek(scene) {
  const game = await open({ scene, autopilot: true });
  for (let tick = 0; tick < 2 * MINUTE; tick++) game.step();
  const random = seededRandom(1);
  const times = [];
  for (let i = 0; i < SEEKS; i++) times.push(await timeOf(() => game.seek(random() * 2 * MINUTE)));
  return row(`${scene}, the slowest of ${SEEKS} seeks`, percentile(times, 1), 'ms', ['<', 100]);
}

export async function measure() {
  const rows = await speeds();
  for (const scene of SCENES) rows.push(await slowestSeek(scene));
  return rows;
}
