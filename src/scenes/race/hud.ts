import type { Course, Results, Status } from 'babylon-arcade';
import {
  cos,
  type DebugLine,
  type Entity,
  formatTime,
  Heading,
  type HudItem,
  type HudRecords,
  OnCourse,
  pointAt,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
} from 'babylon-arcade';
import { Car, Racer, Tumbling } from './components.ts';
import { respawn } from './controls.ts';
import { courseLevel } from './level.ts';
import { TOP_SPEED } from './physics.ts';
import { racingLineOf } from './pilot/racing-line.ts';
import { isTimeTrial, LAPS, lapTime, playerCar, raceClock, tablesOf } from './race.ts';
import { beside } from './terrain.ts';

const KMH_PER_SPEED = 100;
const NOTICEABLE_TOW = 0.5;
const STUCK_TICKS = 2 * TICKS_PER_SECOND;
const LAP_NEWS_TICKS = 2.5 * TICKS_PER_SECOND;
/** A car goes the wrong way when the cosine of its angle to the road is below this. */
const WRONG_WAY = -0.3;

export function hud(world: ReadonlyWorld, records: HudRecords): HudItem[] {
  const car = playerCar(world);
  if (car === undefined) return [];
  const { rank, laps, bestLap, finishTime } = world.get(car, Racer);
  if (finishTime) return [];
  const { speed, tow } = world.get(car, Car);
  const record = records.best(tablesOf(world.level(courseLevel)).lap);

  const items: HudItem[] = [
    { label: 'Lap', value: laps + 1, unit: `/ ${LAPS}` },
    { place: 'top-right', label: 'Lap time', value: formatTime(lapTime(world, car)) },
    {
      place: 'bottom-right',
      value: Math.round(speed * KMH_PER_SPEED),
      unit: 'km/h',
      bar: speed / TOP_SPEED,
      size: 'large',
    },
  ];
  if (!isTimeTrial(world)) {
    items.unshift({ label: 'Position', value: ordinal(rank), unit: `/ ${world.query(Racer).length}`, size: 'large' });
  }
  if (bestLap) items.push({ place: 'top-right', label: 'Best lap', value: formatTime(bestLap), size: 'small' });
  if (record) items.push({ place: 'top-right', label: 'Record', value: formatTime(record), size: 'small' });
  if (isTimeTrial(world)) items.push(...nextMedal(world, Math.min(record ?? Infinity, bestLap || Infinity)));
  if (tow > NOTICEABLE_TOW) items.unshift({ place: 'bottom-right', value: 'Slipstream', size: 'small', tone: 'good' });
  return [...items, ...countdown(world), ...lapNews(world, car, record), ...warnings(world, car)];
}

function nextMedal(world: ReadonlyWorld, best: number): HudItem[] {
  const medal = medalsOf(world.level(courseLevel)).findLast(({ time }) => time < best);
  return medal ? [{ label: medal.name, value: formatTime(medal.time), size: 'small' }] : [];
}

function countdown(world: ReadonlyWorld): HudItem[] {
  const seconds = Math.ceil(-raceClock(world) / TICKS_PER_SECOND);
  if (seconds < 0) return [];
  return [seconds > 0 ? { place: 'centre', value: seconds } : { place: 'centre', value: 'Go!', tone: 'good' }];
}

function lapNews(world: ReadonlyWorld, car: Entity, record: number | undefined): HudItem[] {
  const { laps, lastLap } = world.get(car, Racer);
  if (laps === 0 || lapTime(world, car) > LAP_NEWS_TICKS) return [];
  const value = formatTime(lastLap);
  const items: HudItem[] = [
    lastLap === record
      ? { place: 'top', label: 'New record', value, tone: 'good' }
      : { place: 'top', label: 'Last lap', value },
  ];
  return laps === LAPS - 1 ? [...items, { place: 'top', value: 'Final lap', tone: 'warning' }] : items;
}

function warnings(world: ReadonlyWorld, car: Entity): HudItem[] {
  if (world.has(car, Tumbling)) return [{ place: 'centre', value: 'Crash!', tone: 'bad' }];
  const { offCourse, heading } = world.get(car, OnCourse);
  const { astray } = world.get(car, Racer);
  const isWrongWay = cos(world.get(car, Heading).angle - heading) < WRONG_WAY;

  const items: HudItem[] = [];
  if (offCourse) items.push({ place: 'top', value: 'Off course!', tone: 'warning' });
  if (astray) items.push({ place: 'top', value: 'Missed part of the lap', tone: 'bad' });
  else if (isWrongWay) items.push({ place: 'centre', value: 'Wrong way', tone: 'bad' });
  if (astray || isWrongWay || world.get(car, Car).stuckTicks > STUCK_TICKS) {
    items.push({ place: 'top', value: 'Back to the road', action: respawn.name, size: 'small' });
  }
  return items;
}

const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

function ordinal(rank: number): string {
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

/** The lap times that earn each medal, as multiples of the racing line's, best first. */
const MEDALS = { Gold: 1.06, Silver: 1.14, Bronze: 1.3 };

/** A time trial's targets on any course, in ticks, best first. */
function medalsOf(course: Course): { name: string; time: number }[] {
  return Object.entries(MEDALS).map(([name, slack]) => ({ name, time: slack * racingLineOf(course).lapTime }));
}

/** The centre line, both edges and the racing line. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const course = world.level(courseLevel);
  const loop = (color: number, xs: Float64Array, zs: Float64Array) => ({
    color,
    closed: true,
    points: Array.from(xs, (x, i) => ({ x, z: zs[i] })),
  });
  const racing = Array.from(racingLineOf(course).offset, (offset, i) =>
    beside(pointAt(course, i * course.spacing), offset),
  );
  return [
    loop(0xffffff, course.x, course.z),
    loop(0xff5d5d, course.leftX, course.leftZ),
    loop(0x5db2ff, course.rightX, course.rightZ),
    { color: 0xffc857, closed: true, points: racing },
  ];
}
