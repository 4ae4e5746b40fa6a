import { Position } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DUCK,
  Duck,
  duckX,
  hashOf,
  openPond,
  playTo,
  pond,
  runAgain,
  setDuck,
  system,
  Tally,
  withExtra,
} from './pond.ts';

test('a seek to any tick, in any order, gives the world as it was', () => {
  const game = openPond();
  const hashes = playTo(game, 400);
  fc.assert(
    fc.property(fc.nat(400), (tick) => {
      game.seek(tick);
      expect(hashOf(game)).toBe(hashes[tick]);
    }),
  );
});

test('a seek stops at the ends of history, runs less than a second of ticks, and leaves no events', () => {
  let runs = 0;
  const game = openPond(withExtra(system('count', (world) => world.emit({ run: runs++ }))));
  playTo(game, 400);
  runs = 0;
  game.seek(299);
  expect([runs, game.world.emitted]).toEqual([59, []]);
  game.seek(-5);
  expect(game.world.tick).toBe(0);
  game.seek(1e9);
  expect(game.world.tick).toBe(400);
});

test('playing on from the past forgets the old future, with its edits', () => {
  const game = openPond();
  playTo(game, 150);
  game.edit(setDuck('x', 500));
  playTo(game, 200);
  game.seek(100);
  game.step();
  expect([game.isInPast, game.timeline.journal.end]).toEqual([false, 101]);

  const straight = openPond();
  playTo(straight, 100);
  straight.step();
  expect(playTo(game, 200)).toEqual(playTo(straight, 200));
});

test('after an edit in the past, the same inputs show what would have happened', () => {
  const game = openPond();
  const hashes = playTo(game, 200);
  const x = duckX(game);
  game.seek(70);
  game.edit(setDuck('x', duckX(game) + 1000));
  expect(duckX(runAgain(game))).toBe(x + 1000);
  game.seek(69);
  expect(hashOf(game)).toBe(hashes[69]);
  game.seek(200);
  expect(duckX(game)).toBe(x + 1000);
});

test('whatever is played, edited and rewound, the first keyframe and the journal make the same game again', () => {
  const edit = fc.constantFrom(
    setDuck('x', 3),
    setDuck('mood', 'cross', 'pond.Duck'),
    { kind: 'option', name: 'current', value: 0.25 },
    { kind: 'add', entity: DUCK, generation: 1, component: 'Velocity' },
    { kind: 'remove', entity: DUCK, generation: 1, component: 'Velocity' },
    { kind: 'destroy', entity: 2, generation: 2 },
    { kind: 'resource', resource: 'pond.Tally', field: 'ripples', index: 2, value: 99 },
    { kind: 'switch', system: 'pond/hatch', to: 'off' },
    { kind: 'switch', system: 'pond/hatch', to: 'on' },
  );
  const move = fc.oneof(
    fc.record({ edit }),
    fc.record({ play: fc.constantFrom(1, 30, 60) }),
    fc.record({ seek: fc.constantFrom(0, 1, 30, 60, 61, 120) }),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 25, size: 'max' }), (moves) => {
      const game = openPond();
      for (const { edit, play, seek } of moves) {
        if (edit) game.edit(edit);
        else if (play) playTo(game, game.world.tick + play);
        else game.seek(seek);
      }
      game.seek(Infinity);
      const hash = hashOf(game);
      game.timeline.restore(game.timeline.keyframes.all[0]);
      expect(hashOf(runAgain(game))).toBe(hash);
    }),
    { numRuns: 50 },
  );
});

test('a system is off from its switch on, and on again before it', () => {
  const game = openPond();
  playTo(game, 50);
  game.edit({ kind: 'switch', system: 'pond/hatch', to: 'off' });
  const { hatched } = game.world.resource(Tally);
  playTo(game, 130);
  expect(game.world.resource(Tally).hatched).toBe(hatched);
  game.seek(49);
  expect(game.timeline.switches.size).toBe(0);
});

test('an edit never lands on a later holder of the id, nor on a field of another type', () => {
  const game = openPond();
  playTo(game, 100);
  const chick = game.world.get(DUCK, Duck).chick;
  const before = hashOf(game);
  const earlier = { entity: chick, generation: game.world.generation(chick) - 1 };
  game.edit({ kind: 'destroy', ...earlier });
  game.edit({ ...setDuck('x', 9), ...earlier });
  game.edit(setDuck('x', 'far'));
  game.edit(setDuck('w', 1));
  game.edit({ kind: 'resource', resource: 'pond.Tally', field: 'hatched', value: 'many' });
  expect(hashOf(game)).toBe(before);
  expect(() => game.edit(setDuck('x', Number.NaN))).toThrow('not a number');
});

test.each([
  ['an edit', (game) => game.edit(setDuck('x', 1)), false],
  ['a switch', (game) => game.edit({ kind: 'switch', system: 'pond/hatch', to: 'off' }), false],
  ['a rewind', (game) => game.seek(9), false],
  ['a reload', (game) => game.reload(game.rules), false],
  ['a live option', (game) => game.edit({ kind: 'option', name: 'current', value: 1 }), true],
  ['a seek that goes nowhere', (game) => game.seek(10), true],
])('whether a game may set a high score after %s', (_, act, isRanked) => {
  const game = openPond();
  playTo(game, 10);
  act(game);
  playTo(game, 20);
  expect(game.isRanked).toBe(isRanked);
  game.restart(5);
  expect(game.isRanked).toBe(true);
});

test('a restart is a new game, without the old history', () => {
  const game = openPond();
  playTo(game, 100);
  game.edit({ kind: 'switch', system: 'pond/hatch', to: 'off' });
  game.restart(8);
  expect(game.timeline.journal.end).toBe(0);
  expect(playTo(game, 100)).toEqual(playTo(openPond(undefined, { seed: 8 }), 100));
});

test("the autopilot's inputs run again without it", () => {
  const game = openPond([pond({ pilot: (_, { random }) => ({ paddle: random() }) })], { autopilot: true });
  const hashes = playTo(game, 100);
  expect(game.world.get(DUCK, Position).x).not.toBe(Math.round(duckX(game)));
  game.autopilot = false;
  game.seek(0);
  expect(hashOf(runAgain(game))).toBe(hashes[100]);
});
