import { Enemy, forward, HighScore, hypot, Player, Position, TURN } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';

const MINUTE = 3600;
const placeOf = ({ world }, entity = world.find(Player)) => world.get(entity, Position);
const livesIn = (game) => game.hud().find(({ label }) => label === 'Lives').pips;

/** Presses whole keys ten times a second: circles, and shies away from the nearest foes and from the rim. */
function play(game) {
  const { world } = game;
  while (!game.status().finished) {
    const player = placeOf(game);
    const way = forward((TURN * world.tick) / 100);
    const urges = world.query(Enemy).map((foe) => {
      const { x, z } = placeOf(game, foe);
      return { x: player.x - x, z: player.z - z, weight: 12 / hypot(player.x - x, player.z - z) ** 4 };
    });
    for (const { x, z, weight } of [...urges, { ...player, weight: -0.06 }]) {
      way.x += weight * x;
      way.z += weight * z;
    }
    const push = { left: -way.x, right: way.x, up: -way.z, down: way.z };
    for (const [name, amount] of Object.entries(push)) {
      game.hold(name, { value: Number(amount > 0.38 * hypot(way.x, way.z)) });
    }
    const until = world.tick + 6;
    game.stepUntil(() => world.tick === until || game.status().finished);
  }
}

test('a player who does nothing is overrun without a point, since a resting ball is harmless', async () => {
  const game = await openScene('wrecker');
  expect(game.stepUntil(() => game.status().finished)).toBeLessThan(MINUTE / 3);
  expect(game.status()).toEqual({ finished: true, won: false, score: 0 });
  expect(game.events(HighScore)).toHaveLength(1);
  game.step(MINUTE);
  expect(game.events(HighScore)).toEqual([]);
});

test('a player who swings the ball and dodges lasts the minute on most seeds, and the score is offered', async () => {
  let wins = 0;
  for (const seed of [1, 2, 3, 4, 5]) {
    const game = await openScene('wrecker', { seed });
    play(game);
    const { won, score } = game.status();
    expect(won).toBe(game.world.tick === MINUTE);
    expect(game.events(HighScore)).toMatchObject([{ value: score }]);
    expect(score).toBeGreaterThan(500);
    wins += won;
  }
  expect(wins).toBeGreaterThanOrEqual(3);
});

test('a hit costs one life, and the player is then safe for two seconds', async () => {
  const game = await openScene('wrecker');
  game.stepUntil(() => livesIn(game) === 2);
  expect(game.stepUntil(() => livesIn(game) === 1)).toBeGreaterThanOrEqual(120);
});

test('the player cannot leave the arena', async () => {
  const game = await openScene('wrecker');
  game.hold('ArrowRight');
  game.step(120);
  expect(placeOf(game).x).toBeCloseTo(12, 0);
});
