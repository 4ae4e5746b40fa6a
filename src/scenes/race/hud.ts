import {
  cos,
  type Entity,
  formatTime,
  Heading,
  type HudItem,
  type HudRecords,
  OnCourse,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
} from 'babylon-arcade';
import { respawn } from './actions.ts';
import { Car, Racer, Tumbling } from './components.ts';
import { TOP_SPEED } from './driving/physics.ts';
import { medalsOf } from './medals.ts';
import { courseLevel } from './options.ts';
import { isTimeTrial, LAPS, lapTime, playerCar, raceClock, tablesOf } from './race.ts';
import { ordinal } from './results.ts';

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
