import {
  type DebugLine,
  formatTime,
  type HudItem,
  type HudRecords,
  Position,
  type ReadonlyWorld,
  type Results,
  type Status,
  TICKS_PER_SECOND,
} from 'babylon-arcade';
import { Arrow, Attempt, Hunter, Run } from './components.ts';
import { flare, hint } from './controls.ts';
import { lastLevel, layoutOf } from './level/layout.ts';
import { centreOf, routeDown, tileAt } from './level/tiles.ts';
import { GOAL_COLOR } from './looks.ts';
import { HINT_PRICE } from './systems/hint.ts';
import { FIRST_HUNTED_LEVEL, isOverPar, RECHARGE_TICKS } from './systems/hunter.ts';
import { activePlayer, findPlayer } from './systems/phase.ts';
import { levelTable, totalTime } from './systems/progress.ts';

/** The clock turns amber this long before par. */
const PAR_WARNING = 10 * TICKS_PER_SECOND;

function isHunted(world: ReadonlyWorld): boolean {
  return world.resource(Run).level >= FIRST_HUNTED_LEVEL;
}

/** Par is whole seconds. */
function formatPar(ticks: number): string {
  return formatTime(ticks).replace(/\.\d+$/, '');
}

function tally(world: ReadonlyWorld): HudItem[] {
  const { level, score, lives } = world.resource(Run);
  const levels = lastLevel(world);
  return [
    { label: 'Score', value: score.toLocaleString('en') },
    { label: 'Gems', value: world.resource(Attempt).gems, unit: `/ ${layoutOf(world).gems.length}`, size: 'small' },
    ...(levels > 1 ? [{ label: 'Level', value: level, unit: `/ ${levels}`, size: 'small' as const }] : []),
    ...(isHunted(world) ? [{ label: 'Lives', pips: lives }] : []),
  ];
}

function clocks(world: ReadonlyWorld, records: HudRecords): HudItem[] {
  const { clock } = world.resource(Attempt);
  const { par } = layoutOf(world);
  const table = levelTable(world);
  const best = table === undefined ? undefined : records.best(table);
  const tone = isOverPar(world) ? 'bad' : clock > par - PAR_WARNING ? 'warning' : undefined;
  const items: HudItem[] = [{ place: 'top', label: `Par ${formatPar(par)}`, value: formatTime(clock), tone }];
  if (best !== undefined) items.push({ label: 'Best', value: formatTime(best), size: 'small' });
  return items;
}

function tools(world: ReadonlyWorld): HudItem[] {
  const items: HudItem[] = [];
  if (activePlayer(world) === undefined) return items;
  if (isHunted(world)) {
    const charge = 1 - world.resource(Attempt).recharge / RECHARGE_TICKS;
    const [value, tone] = charge < 1 ? (['Charging', undefined] as const) : (['Flare', 'good'] as const);
    items.push({ place: 'bottom', action: flare.name, value, tone, bar: charge, size: 'small' });
  }
  if (world.find(Arrow) === undefined) {
    const unit = `+${HINT_PRICE / TICKS_PER_SECOND} s`;
    items.push({ place: 'bottom', action: hint.name, value: 'Hint', unit, size: 'small' });
  }
  return items;
}

function banner(value: string, detail: string, tone?: HudItem['tone']): HudItem[] {
  return [
    { place: 'centre', value, tone },
    { place: 'centre', value: detail, size: 'small' },
  ];
}

function news(world: ReadonlyWorld): HudItem[] {
  const { phase, level, lives } = world.resource(Run);
  const { clock, bonus } = world.resource(Attempt);
  if (phase === 'ready') {
    const advice = isHunted(world) ? 'Flare to stun the hunter. Beat par, or it finds you.' : 'Find the golden light.';
    return banner(lastLevel(world) > 1 ? `Level ${level}` : 'Your maze', advice);
  }
  if (phase === 'cleared') {
    return banner(isOverPar(world) ? 'Level cleared' : 'Under par!', `${formatTime(clock)} · +${bonus} points`, 'good');
  }
  if (phase === 'caught') return banner('Caught!', `${lives} ${lives === 1 ? 'life' : 'lives'} left`, 'bad');
  const { chasing } = world.columns(Hunter);
  if (phase !== 'running' || !world.query(Hunter).some((hunter) => chasing[hunter])) return [];
  const value = isOverPar(world) ? 'It knows where you are' : 'It hears you';
  return [{ place: 'top', value, tone: 'bad', size: 'small' }];
}

export function hud(world: ReadonlyWorld, records: HudRecords): HudItem[] {
  return [...tally(world), ...clocks(world, records), ...tools(world), ...news(world)];
}

export function status(world: ReadonlyWorld): Status {
  const { phase, level, score, lives, gems } = world.resource(Run);
  const won = phase === 'won';
  const time = world.resource(Attempt).clock;
  return { finished: won || phase === 'lost', won, level, score, lives, gems, time, par: layoutOf(world).par };
}

export function results(world: ReadonlyWorld): Results {
  const { phase, level, score, gems, hints, times } = world.resource(Run);
  const levels = [...times].flatMap((time, index) => {
    if (time === 0) return [];
    const { par } = layoutOf(world, index + 1);
    const name = lastLevel(world) > 1 ? `Level ${index + 1}` : 'Time';
    return [{ label: `${name} (par ${formatPar(par)})`, value: formatTime(time), highlight: time <= par }];
  });
  return {
    title: phase === 'won' ? 'You escaped!' : `Caught on level ${level}`,
    rows: [
      { label: 'Score', value: score.toLocaleString('en'), highlight: true },
      { label: 'Gems', value: gems },
      { label: 'Hints', value: hints },
      ...levels,
      ...(levels.length > 1 ? [{ label: 'Total time', value: formatTime(totalTime(world)) }] : []),
    ],
  };
}

const PATH_HEIGHT = 0.1;

/** The shortest path from the player to the goal. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const player = findPlayer(world);
  if (player === undefined) return [];
  const { maze, toGoal } = layoutOf(world);
  const { x, z } = world.get(player, Position);
  const route = routeDown(maze, toGoal, tileAt(maze, x, z));
  return [{ points: route.map((tile) => ({ ...centreOf(maze, tile), y: PATH_HEIGHT })), color: GOAL_COLOR }];
}
