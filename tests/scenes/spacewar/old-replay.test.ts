import { readFileSync } from 'node:fs';
import { Look, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { replayNotes } from '../../../src/game/index.ts';
import { openReplay } from '../../../src/game/replay/index.ts';
import { findPlugins } from '../../../src/registry/node/index.ts';

const RECORDED_WITHOUT_LOOKS = readFileSync(
  new URL('../../fixtures/replays/spacewar-format-1.replay', import.meta.url),
);

test('a duel of release 1.0 plays alike to its end, and all that moves in it has something to be drawn with', async () => {
  const game = await openReplay(await findPlugins(), RECORDED_WITHOUT_LOOKS);
  const { world, rules } = game;
  const lookOf = (entity) =>
    world.has(entity, Look) ? world.get(entity, Look).name : rules.scene.defaultLook(world, entity);
  const drawn = new Set();
  while (game.isInPast) {
    for (const entity of world.query(Position, Velocity)) drawn.add(lookOf(entity));
    game.stepAgain();
  }
  expect([world.tick, game.status().score, replayNotes(game)]).toEqual([1700, [2, 0], []]);
  expect([...drawn]).toEqual(expect.arrayContaining(['spacewar.wedge', 'spacewar.needle', 'spacewar.wedge-torpedo']));
  expect([...drawn].filter((name) => !rules.looks[name])).toEqual([]);
});
