import {
  formatTime,
  type HudItem,
  type HudRecords,
  type ReadonlyWorld,
  type Results,
  type Status,
} from 'babylon-arcade';
import { Boss, Life, Run, Stock, Tally } from './components.ts';
import { DIFFICULTY } from './controls.ts';
import { isFinished, ticksInAct } from './systems/acts.ts';
import { MOST } from './systems/pickups.ts';
import { CHAIN_TICKS, multiplierOf } from './systems/score.ts';
import { STAGES, stageOf, stageProgress } from './systems/stages.ts';

const TITLE_TICKS = 130;
/** The banner waits until the boss's wreck has blown up. */
const CLEAR_BANNER_DELAY = 110;

export function status(world: ReadonlyWorld): Status {
  const { act, stage } = world.resource(Run);
  const { score } = world.resource(Tally);
  const { lives } = world.resource(Stock);
  return { finished: isFinished(world), won: act === 'won', score, stage: stage + 1, lives };
}

export function hud(world: ReadonlyWorld, records: HudRecords): HudItem[] {
  const { score, chain, chainTicks } = world.resource(Tally);
  const { lives, bombs, power } = world.resource(Stock);
  const best = records.best(world.option(DIFFICULTY));
  const items: HudItem[] = [{ label: 'Score', value: score.toLocaleString('en'), size: 'large' }];
  if (best !== undefined)
    items.push({ label: 'Best', value: Math.max(best, score).toLocaleString('en'), size: 'small' });
  if (chain > 0)
    items.push({ label: `Chain ${chain}`, value: `×${multiplierOf(chain)}`, bar: chainTicks / CHAIN_TICKS });
  return [
    ...items,
    { place: 'top-right', label: 'Lives', pips: lives, tone: lives > 1 ? 'good' : 'bad' },
    { place: 'top-right', label: 'Bombs', pips: bombs, tone: 'warning' },
    { place: 'top-right', label: power < MOST.power ? 'Power' : 'Full power', pips: power },
    goal(world),
    ...banner(world),
  ];
}

/** The top of the picture is where enemies come in, so only a boss's life goes there. */
function goal(world: ReadonlyWorld): HudItem {
  const boss = world.find(Boss, Life);
  if (boss === undefined)
    return { place: 'top-right', label: `Stage ${world.resource(Run).stage + 1}`, bar: stageProgress(world) };
  const { left, full } = world.get(boss, Life);
  return { place: 'top', label: stageOf(world).boss.name, bar: left / full, size: 'large', tone: 'bad' };
}

function banner(world: ReadonlyWorld): HudItem[] {
  const { act, stage } = world.resource(Run);
  const { name, boss } = stageOf(world);
  const ticks = ticksInAct(world);
  const label = `Stage ${stage + 1}`;
  // The first stage has enemies close by within a second, so its title must not linger over them.
  const titleTicks = stage === 0 ? TITLE_TICKS / 2 : TITLE_TICKS;
  if (act === 'waves' && ticks < titleTicks) return [{ place: 'centre', label, value: name }];
  if (act === 'descent' && ticks < TITLE_TICKS)
    return [{ place: 'centre', label: 'Warning', value: boss.name, tone: 'bad' }];
  if (act === 'clear' && ticks > CLEAR_BANNER_DELAY) return [{ place: 'centre', label, value: 'Clear', tone: 'good' }];
  return [];
}

export function results(world: ReadonlyWorld): Results {
  const { act, stage, since } = world.resource(Run);
  const { score, bestChain, grazes } = world.resource(Tally);
  return {
    title: act === 'won' ? 'Victory' : 'Game over',
    rows: [
      { label: 'Score', value: score.toLocaleString('en'), highlight: true },
      { label: 'Stage', value: `${stage + 1} of ${STAGES.length}` },
      { label: 'Longest chain', value: bestChain },
      { label: 'Grazes', value: grazes },
      { label: 'Time', value: formatTime(since) },
    ],
  };
}
