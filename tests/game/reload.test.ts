import { component, resource } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { reportOn } from '../../src/game/report.ts';
import { duckX, hashOf, openPond, playTo, pond, rulesOf, runAgain } from './pond.ts';

const stronger = () => rulesOf([pond({ strength: 10 })]);

test('a reload keeps the world, and each stretch of history keeps the systems that made it', () => {
  const game = openPond();
  const before = playTo(game, 95);
  game.reload(stronger());
  expect(hashOf(game)).toBe(before[95]);
  const after = playTo(game, 200);
  expect(after[200]).not.toBe(playTo(openPond(), 200)[200]);

  for (const tick of [94, 96, 20, 200, 70, 110]) {
    game.seek(tick);
    expect(hashOf(game)).toBe(after[tick] ?? before[tick]);
  }
});

test('running the same inputs again after a reload shows what the new rules would have made of them', () => {
  const game = openPond();
  playTo(game, 200);
  const x = duckX(game);
  game.reload(stronger());
  game.seek(0);
  expect(duckX(runAgain(game))).toBe(10 * x);
  game.seek(150);
  game.seek(200);
  expect(duckX(game)).toBe(10 * x);
});

test('a reload in the past leaves the future alone until the game is run', () => {
  const game = openPond();
  const hashes = playTo(game, 200);
  game.seek(50);
  game.reload(stronger());
  game.seek(200);
  expect(hashOf(game)).toBe(hashes[200]);
});

test('a new field takes its default and a removed one is dropped, but not in the past', () => {
  const game = openPond([pond({ systems: [] })]);
  playTo(game, 30);
  game.edit({ kind: 'resource', resource: 'pond.Tally', field: 'hatched', value: 4 });
  const [Duck, Tally] = [
    component('pond.Duck', { mood: 'new', age: 3 }),
    resource('pond.Tally', { hatched: 0, lost: 2 }),
  ];
  game.reload(rulesOf([pond({ systems: [] })], [Duck, Tally]));
  const duck = () => reportOn(game, { entities: true }).entities[0]['pond.Duck'];
  expect(duck()).toEqual({ mood: 'calm', age: 3 });
  expect(game.world.resource(Tally)).toEqual({ hatched: 4, lost: 2 });
  game.seek(29);
  expect(duck()).toEqual({ mood: 'calm', chick: null });
  game.seek(30);
  expect(duck()).toEqual({ mood: 'calm', age: 3 });
});

test('ten reloads between two ticks leave one keyframe, and the last rules', () => {
  const game = openPond();
  playTo(game, 13);
  for (let strength = 1; strength <= 10; strength++) game.reload(rulesOf([pond({ strength })]));
  playTo(game, 14);
  expect([game.timeline.keyframes.all.length, duckX(game)]).toEqual([2, 10]);
});
