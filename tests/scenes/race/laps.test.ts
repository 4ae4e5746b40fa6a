import { HighScore } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { Driver, Racer } from '../../../src/scenes/race/components.ts';
import { arrive, carry, hudTexts, openAlone, openRace, place, RING, SMALL_RING } from './arrange.ts';

async function openAtLine(options) {
  const race = await openAlone(options, SMALL_RING);
  arrive(race.world, race.car, { along: -5 });
  return { ...race, lap: race.course.length };
}

test('a lap counts at the line, and is timed from the line', async () => {
  const race = await openAtLine();
  carry(race, -5, race.lap - 2);
  expect(race.game.status().laps).toBe(0);
  carry(race, Math.floor(race.lap) - 1, race.lap + 3);
  expect(race.game.status().laps).toBe(1);
  expect(race.game.status().bestLap).toBeCloseTo(race.lap, 1);
});

test('shuttling over the line counts nothing', async () => {
  const race = await openAtLine();
  for (let i = 0; i < 40; i++) {
    carry(race, -5, 10);
    carry(race, 10, -5);
  }
  expect(race.game.status().laps).toBe(0);
});

test('a lap backward counts nothing, says "Wrong way", and must be made up', async () => {
  const race = await openAtLine();
  carry(race, -5, -race.lap - 10);
  expect(hudTexts(race.game)).toContain('Wrong way');
  carry(race, -race.lap - 10, 10);
  expect(race.game.status().laps).toBe(0);
  expect(hudTexts(race.game)).not.toContain('Wrong way');
});

test('a cut across the grass counts nothing and is shown, and a respawn goes back to where it began', async () => {
  const race = await openAtLine({ barriers: false });
  const { game, world, car, lap } = race;
  carry(race, -5, 20);
  place(world, car, { along: 20, turn: Math.PI / 2 });
  game.hold('accelerate');
  game.stepUntil(() => hudTexts(game).includes('Missed part of the lap'), 600);
  game.release('accelerate');
  carry(race, lap / 2, lap - 20);
  expect(hudTexts(game)).toContain('Missed part of the lap');

  game.hold('respawn');
  game.step();
  expect(world.get(car, Racer).distance).toBeCloseTo(20, 0);
  expect(game.status().laps).toBe(0);
});

test('crossing the line after a cut is no lap', async () => {
  const race = await openAtLine({ barriers: false });
  carry(race, -5, 60);
  carry(race, race.lap - 30, race.lap + 30);
  expect(race.game.status().laps).toBe(0);
});

test('respawning gains no ground', async () => {
  const { game, world, car } = await openAtLine();
  for (let i = 0; i < 100; i++) {
    game.hold('respawn', { value: i % 2 });
    game.step();
  }
  expect(world.get(car, Racer).distance).toBeCloseTo(-5, 1);
});

test('rank follows the distance, also when a car turns round', async () => {
  const race = await openRace({}, { level: RING });
  const { game, world, car } = race;
  world.query(Driver).forEach((rival, i) => {
    world.remove(rival, Driver);
    arrive(world, rival, { along: 10 * (i + 1), offset: 5 });
  });
  arrive(world, car, { along: 60 });
  game.step();
  expect(game.status().rank).toBe(1);
  carry(race, 60, 25);
  expect(game.status().rank).toBe(4);
  carry(race, 25, -40);
  expect(game.status().rank).toBe(6);
});

test.for([
  ['easy', true],
  ['hard', false],
])('three laps end a race and set its records (against %s rivals, won is %s)', async ([rivals, won]) => {
  const { game, world, car } = await openRace({ rivals }, { level: SMALL_RING });
  world.add(car, Driver({ pace: won ? 1 : 0.3 }));
  game.stepUntil(() => game.status().finished);
  expect(game.status()).toMatchObject({ laps: 3, won });
  const titles = game.events(HighScore).map(({ title }) => title);
  expect(titles).toEqual(['Best laps', 'Best laps', 'Best laps', 'Best races']);
});
