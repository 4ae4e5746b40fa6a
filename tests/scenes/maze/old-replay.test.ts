import { readFileSync } from 'node:fs';
import { Player, Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { replayNotes } from '../../../src/game/index.ts';
import { openReplay } from '../../../src/game/replay/index.ts';
import { findPlugins } from '../../../src/registry/node/index.ts';
import { PLAYER_RADIUS } from '../../../src/scenes/maze/blueprints.ts';

const RECORDED_WITHOUT_BODIES = readFileSync(new URL('../../fixtures/replays/maze-format-1.replay', import.meta.url));

const placeOf = (world) => world.get(world.find(Player), Position);

test('a run of release 1.0 plays alike to its end', async () => {
  const game = await openReplay(await findPlugins(), RECORDED_WITHOUT_BODIES);
  while (game.isInPast) game.stepAgain();
  expect(game.status()).toMatchObject({ level: 2, score: 1380, time: 885 });
  expect([game.world.tick, replayNotes(game)]).toEqual([1700, []]);
  expect(placeOf(game.world)).toEqual({ x: 1.0000000672511447, y: 0.5, z: 12.6726061187154 });
});

test('walls stop a player who takes over from a keyframe of release 1.0', async () => {
  const game = await openReplay(await findPlugins(), RECORDED_WITHOUT_BODIES);
  game.timeline.seek(0);
  for (let tick = 0; tick < 60; tick++) game.step([{ down: 1 }]);
  expect(placeOf(game.world).x).toBeCloseTo(0.5 + PLAYER_RADIUS, 9);
});
