import { Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { selectionOf } from '../../src/inspector/model/selection.ts';
import { TRACE_TICKS, Trace } from '../../src/inspector/model/trace.ts';
import {
  DUCK,
  Duck,
  duckX,
  hashOf,
  openPond,
  playTo,
  pond,
  rulesOf,
  setDuck,
  system,
  withExtra,
} from '../game/pond.ts';

const nudge = system('nudge', (world) => {
  world.columns(Position).x[DUCK] += 0.5;
});

function trace(game, entity = DUCK, field = 'x') {
  return filled(new Trace(game, { of: selectionOf(game.world, entity), owner: 'Position', field }));
}

function filled(traced) {
  traced.update(() => false);
  return traced;
}

function expectTrueToHistory(game, traced) {
  const { from, to } = traced.span;
  const ticks = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const graph = ticks.map((tick) => traced.valueAt(tick));
  traced.dispose();
  const xAt = (tick) => {
    game.seek(tick);
    return duckX(game);
  };
  expect(graph).toEqual(ticks.map(xAt));
}

test('it names each system that changed the field in this tick, in order, and then an edit', () => {
  const game = openPond(withExtra(nudge));
  playTo(game, 14);
  game.edit(setDuck('x', 20));
  expect(trace(game).changesNow()).toEqual([
    { system: 'arcade/movement', from: 6.5, to: 7.5 },
    { system: 'extra/nudge', from: 7.5, to: 8 },
    { from: 8, to: 20 },
  ]);
});

test('its graph holds the true values, from before and after it began, and leaves the game alone', () => {
  const game = openPond(withExtra(nudge));
  playTo(game, 700);
  const traced = trace(game);
  const hashes = playTo(game, 750);
  expect(hashes[750]).toBe(playTo(openPond(withExtra(nudge)), 750)[750]);
  expect(filled(traced).span).toEqual({ from: 750 - TRACE_TICKS, to: 750 });
  expect([hashOf(game), game.isRanked]).toEqual([hashes[750], true]);
  expectTrueToHistory(game, traced);
});

test('its graph follows a reload and an edit in the past', () => {
  const game = openPond();
  playTo(game, 100);
  game.reload(rulesOf([pond({ strength: 2 })]));
  playTo(game, 300);
  const traced = trace(game);
  game.seek(150);
  game.edit(setDuck('x', -40));
  expectTrueToHistory(game, filled(traced));
});

test('it works a little at a time, on the present tick first', () => {
  const game = openPond();
  playTo(game, 500);
  const traced = new Trace(game, { owner: 'pond.Tally', field: 'hatched' });
  for (let tick = 480; tick < 500; tick++) traced.update(() => true);
  expect([traced.changesNow(), traced.valueAt(100)]).toEqual([[], undefined]);
  expect(filled(traced).previousChange()).toBe(498);
  expect(traced.update(() => true)).toBe(false);
});

test('it never shows the values of another holder of the id', () => {
  const game = openPond();
  playTo(game, 100);
  const { chick } = game.world.get(DUCK, Duck);
  const traced = trace(game, chick, 'z');
  expect(game.world.generation(chick)).toBeGreaterThan(1);
  expect(traced.valueAt(99)).toBeTypeOf('number');
  for (let tick = 0; tick < 99; tick++) expect(traced.valueAt(tick)).toBeUndefined();
});
