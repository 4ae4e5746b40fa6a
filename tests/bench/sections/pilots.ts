// How well the computer plays. These are counts over fixed seeds, and the same on every machine.
import * as spacewar from '../../../dist/scenes/spacewar/components.js';
import { playRounds, summarise } from '../../scenes/spacewar/duel.ts';
import { open } from '../game.ts';
import { row } from '../table.ts';

const SEEDS = 10;

async function shooterWins(difficulty) {
  let wins = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = await open({ scene: 'shooter', seed, autopilot: true, options: { difficulty } });
    while (!game.status().finished) game.step();
    if (game.status().won) wins++;
  }
  return row(`Shooter on ${difficulty}: autopilot’s wins`, wins, `of ${SEEDS}`, difficulty === 'easy' && ['>', 5]);
}

export async function measure() {
  const { won, lost, burnt } = summarise(await playRounds(spacewar, { wedge: 'hard', needle: 'easy' }));
  return [
    row('Spacewar, hard against easy: decided rounds won', (100 * won) / (won + lost), '%', ['≥', 80]),
    row('… deaths in the sun', burnt, 'of 100', ['<', 5]),
    await shooterWins('easy'),
    await shooterWins('normal'),
    await shooterWins('hard'),
  ];
}
