import { type DebugLine, formatTime, Position, type ReadonlyWorld, type Results, type Status } from 'babylon-arcade';
import { formatPar } from './hud.ts';
import { lastLevel, layoutOf } from './layout/layout.ts';
import { centreOf, routeDown, tileAt } from './layout/tiles.ts';
import { GOAL_COLOR } from './looks.ts';
import { findPlayer } from './rules/phase.ts';
import { totalTime } from './rules/records.ts';
import { Attempt, Run } from './state.ts';

const PATH_HEIGHT = 0.1;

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

/** The shortest path from the player to the goal. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const player = findPlayer(world);
  if (player === undefined) return [];
  const { maze, toGoal } = layoutOf(world);
  const { x, z } = world.get(player, Position);
  const route = routeDown(maze, toGoal, tileAt(maze, x, z));
  return [{ points: route.map((tile) => ({ ...centreOf(maze, tile), y: PATH_HEIGHT })), color: GOAL_COLOR }];
}
