import { formatTime, type ReadonlyWorld, type Results, type Status } from 'babylon-arcade';
import { Car, Racer } from './components.ts';
import { medalsOf } from './medals.ts';
import { courseLevel } from './options.ts';
import { isTimeTrial, LAPS, playerCar } from './race.ts';

const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export function ordinal(rank: number): string {
  return `${rank}${SUFFIXES[ordinals.select(rank)]}`;
}

/** `speed` is in units a tick. A race whose player was removed is over. */
export function status(world: ReadonlyWorld): Status {
  const car = playerCar(world);
  if (car === undefined) return { finished: true, won: false, laps: 0, crashes: 0, speed: 0 };
  const { rank, laps, crashes, finishTime, bestLap } = world.columns(Racer);
  const finished = finishTime[car] > 0;
  return {
    finished,
    won: finished && rank[car] === 1,
    laps: laps[car],
    crashes: crashes[car],
    speed: world.columns(Car).speed[car],
    rank: rank[car],
    bestLap: bestLap[car],
  };
}

export function results(world: ReadonlyWorld): Results {
  const car = playerCar(world);
  if (car === undefined) return { title: 'Retired' };
  const player = world.get(car, Racer);
  const summary = [
    { label: 'Best lap', value: formatTime(player.bestLap) },
    { label: 'Crashes', value: player.crashes },
  ];
  if (isTimeTrial(world)) {
    const medals = medalsOf(world.level(courseLevel));
    const won = medals.find(({ time }) => player.bestLap <= time);
    const rows = medals.map((medal) => ({
      label: medal.name,
      value: formatTime(medal.time),
      highlight: medal === won,
    }));
    return { title: won ? `${won.name} medal` : 'No medal yet', rows: [...summary, ...rows] };
  }

  const raceLength = LAPS * world.level(courseLevel).length;
  const standings = world
    .query(Racer)
    .map((entity) => ({ entity, ...world.get(entity, Racer) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entity, rank, name, finishTime, distance }) => ({
      label: `${ordinal(rank)} ${name}`,
      value: finishTime ? formatTime(finishTime) : `${Math.ceil(raceLength - distance)} m to go`,
      highlight: entity === car,
    }));
  return { title: player.rank === 1 ? 'You win!' : `${ordinal(player.rank)} place`, rows: [...standings, ...summary] };
}
