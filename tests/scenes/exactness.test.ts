import { describe, expect, test } from 'vitest';
import { hashWorld } from '../../src/ecs/hash.ts';
import { openGame } from '../../src/game/open.ts';
import { readAsset } from '../../src/registry/node/files.ts';
import { testCatalogues } from '../../src/registry/node/test-catalogue.ts';
import { SCENES } from './names.ts';

const catalogueWith = await testCatalogues();
const open = (scene, seed) => openGame(catalogueWith([]), { scene, seed, autopilot: true }, { readAsset });

function run(game, ticks) {
  for (let i = 0; i < ticks; i++) game.step();
  return hashWorld(game.world);
}

/** Ticks a world by its systems alone, since a game's journal knows nothing of a snapshot from elsewhere. */
function runBare(game, ticks) {
  const { world, rules } = game;
  for (let i = 0; i < ticks; i++) {
    world.beginTick(game.pilotInput());
    for (const { system } of rules.systems) world.run(system);
    world.endTick();
  }
  return hashWorld(world);
}

describe.each(SCENES)('%s', (scene) => {
  test('a snapshot restored into a fresh world goes on as the first world does', async () => {
    const straight = await open(scene, 7);
    const midway = run(straight, 731);
    const snapshot = structuredClone(straight.world.snapshot());
    const end = run(straight, 900);

    const fresh = await open(scene, 8);
    fresh.world.restore(snapshot);
    expect(hashWorld(fresh.world)).toBe(midway);
    expect(runBare(fresh, 900)).toBe(end);
    expect(end).not.toBe(midway);
    expect(straight.faults.all).toEqual([]);
  });

  test('a restart plays as a game that was just opened', async () => {
    const game = await open(scene, 7);
    const first = run(game, 500);
    game.restart(7);
    expect(run(game, 500)).toBe(first);
  });
});
