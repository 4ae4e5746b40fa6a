// What the game says about itself. All of it is read from the world, and none of it writes.
import {
  type DebugLine,
  type Entity,
  formatTime,
  Heading,
  type HudItem,
  Position,
  type ReadonlyWorld,
  type Results,
  type Status,
  TICKS_PER_SECOND,
} from 'babylon-arcade';
import { circle, plus, sunsOf } from './arena.ts';
import { Engine, FULL_TANK, Hyperdrive, Launcher, Match, NAMES, Round, Ship, WEDGE } from './components.ts';
import { opponent } from './controls.ts';
import { hullOf } from './hulls.ts';
import { riskOfJump } from './systems/hyperspace.ts';
import { winnerOf } from './systems/rounds.ts';
import { NOVA_WARNING_TICKS } from './systems/suns.ts';

const LOW_FUEL = 0.2;
const FATES: Readonly<Record<string, string>> = {
  torpedo: 'Torpedo hit',
  collision: 'Collision',
  sun: 'Burnt in the sun',
  hyperspace: 'Lost in hyperspace',
};

export function status(world: ReadonlyWorld): Status {
  const { isFinished, score } = world.resource(Match);
  return { finished: isFinished, won: isFinished && winnerOf(world) === WEDGE, score: [...score] };
}

export function hud(world: ReadonlyWorld): HudItem[] {
  return [
    { place: 'top', label: `Round ${world.resource(Round).number}`, value: scoreOf(world), size: 'large' },
    ...announcement(world),
    ...world.query(Ship, Engine, Launcher, Hyperdrive).flatMap((ship) => gauges(world, ship)),
  ];
}

export function results(world: ReadonlyWorld): Results {
  const winner = winnerOf(world) ?? WEDGE;
  const againstComputer = winner === WEDGE ? 'Victory' : 'Defeat';
  return {
    title: world.option(opponent) === 'human' ? `${NAMES[winner]} wins` : againstComputer,
    rows: [
      { label: 'Score', value: scoreOf(world), highlight: true },
      { label: 'Rounds', value: world.resource(Round).number },
      { label: 'Time', value: formatTime(world.resource(Match).ticks) },
    ],
  };
}

function scoreOf(world: ReadonlyWorld): string {
  return world.resource(Match).score.join(' - ');
}

function announcement(world: ReadonlyWorld): HudItem[] {
  const { isDecided, scorer, fate, untilNova } = world.resource(Round);
  if (world.resource(Match).isFinished) return [];
  if (isDecided) {
    return [{ place: 'centre', label: FATES[fate], value: scorer < 0 ? 'No score' : `${NAMES[scorer]} scores` }];
  }
  if (untilNova <= 0) return [{ place: 'bottom', label: 'Nova', value: 'Keep away from the sun', tone: 'bad' }];
  if (untilNova > NOVA_WARNING_TICKS) return [];
  return [{ place: 'bottom', label: 'Nova in', value: Math.ceil(untilNova / TICKS_PER_SECOND), tone: 'warning' }];
}

function gauges(world: ReadonlyWorld, ship: Entity): HudItem[] {
  const isWedge = world.get(ship, Ship).side === WEDGE;
  const place = isWedge ? 'top-left' : 'top-right';
  const fuel = world.get(ship, Engine).fuel / FULL_TANK;
  const { torpedoes } = world.get(ship, Launcher);
  const { jumps, recharge } = world.get(ship, Hyperdrive);
  const risk = `${Math.round(100 * riskOfJump(jumps))}% risk`;
  return [
    { place, label: 'Torpedoes', value: torpedoes, tone: torpedoes === 0 ? 'bad' : undefined },
    { place, label: 'Fuel', bar: fuel, tone: fuel < LOW_FUEL ? 'bad' : undefined },
    { place, label: 'Hyperspace', value: recharge > 0 ? 'Charging' : risk, size: 'small' },
  ];
}

/** For the inspector: the outlines that hits are tested against, and where each sun kills. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const hulls = world.query(Ship, Position, Heading).flatMap((ship) => {
    const centre = world.get(ship, Position);
    return hullOf(world, ship).map((plate) => plate.map((corner) => plus(centre, corner)));
  });
  const suns = sunsOf(world).map((sun) => circle(sun, sun.radius));
  return [...hulls, ...suns].map((points) => ({ points, closed: true }));
}
