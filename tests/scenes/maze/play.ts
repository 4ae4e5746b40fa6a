import { Heading, Position, teleport } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { layoutOf } from '../../../src/scenes/maze/level/layout.ts';
import { centreOf } from '../../../src/scenes/maze/level/tiles.ts';
import { findPlayer } from '../../../src/scenes/maze/systems/phase.ts';

/** A maze of the player's own, from its rows. */
export function ownMaze(...rows) {
  return { name: 'own.txt', bytes: new TextEncoder().encode(rows.join('\n')) };
}

/** The game, with short ways to find and move its player. */
export async function openMaze(settings) {
  const game = await openScene('maze', settings);
  const { world } = game;
  return {
    ...game,
    layout: () => layoutOf(world),
    place: () => world.get(findPlayer(world), Position),
    angle: () => world.get(findPlayer(world), Heading).angle,
    face: (angle) => world.set(findPlayer(world), Heading, { angle }),
    goTo: (tile) => teleport(world, findPlayer(world), centreOf(layoutOf(world).maze, tile)),
    texts: () => game.hud().map(({ value }) => value),
    press(key, ticks = 1) {
      game.hold(key);
      game.step(ticks);
      game.release(key);
    },
  };
}
