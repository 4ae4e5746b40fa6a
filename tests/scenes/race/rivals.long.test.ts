import { describe, expect, test } from 'vitest';
import { PACE } from '../../../src/scenes/race/blueprints.ts';
import { Controls, Driver, Racer } from '../../../src/scenes/race/components.ts';
import { arrive, COURSES, openRace, RING } from './arrange.ts';

/** Steers like the driver, with the pedals changed after it has chosen. */
const withPedals = (pedals) => ({
  name: 'pedals',
  systems: [{ name: 'press', phase: 'control', run: (world) => world.set(world.find(Driver), Controls, pedals) }],
});

/** The ticks of a flying lap by a rival's driver, alone on the road. */
async function lapOf(course, pace, pedals = {}) {
  const { game, world, car } = await openRace(
    { course, mode: 'time-trial' },
    { plugins: [asDriver(pace), withPedals(pedals)] },
  );
  game.stepUntil(() => game.status().laps === 1);
  return world.get(car, Racer).lastLap;
}

const asDriver = (pace) => ({
  name: 'driver',
  mods: [{ setup: (world) => world.add(world.find(Racer), Driver({ pace })) }],
});

describe.for(COURSES)('on %s', (course) => {
  test('each strength laps at least 4% faster than the one below, and never braking is slower than the best', async () => {
    const [easy, normal, hard] = await Promise.all(Object.values(PACE).map((pace) => lapOf(course, pace)));
    expect(normal).toBeLessThan(0.96 * easy);
    expect(hard).toBeLessThan(0.96 * normal);
    expect(await lapOf(course, 1, { throttle: 1, brake: 0 })).toBeGreaterThan(hard);
  });
});

test('a rival overtakes a slower car without crashing', async () => {
  const { game, world } = await openRace({}, { level: RING });
  const [slow, fast] = world.query(Driver);
  world.set(slow, Driver, { pace: 0 });
  world.set(fast, Driver, { pace: 1 });
  arrive(world, slow, { along: 330, speed: 0.3 });
  arrive(world, fast, { along: 300, speed: 1 });
  game.step(300);
  expect(world.get(fast, Racer)).toMatchObject({ rank: 1, crashes: 0 });
});
