import { BORDER_WIDTH, BorderHit, level, OnCourse, Position, readCourse, Velocity } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { bytesOf, circle, circuitText } from '../levels/helpers.ts';

const RADIUS = 50;
const HALF_WIDTH = 6;

/** A ball on a ring, in a scene that knows nothing of cars. It rolls straight toward the outer border. */
async function rollBall(fields) {
  const source = level({
    label: 'ring',
    file: new URL('file:///unused'),
    read: (bytes) => readCourse(bytes, { scale: 1 }),
  });
  const game = await openScene('ring', {
    plugins: [{ name: 'ring', scenes: [{ name: 'ring', level: source, setup() {} }] }],
    level: { name: 'ring.csv', bytes: bytesOf(circuitText(circle(RADIUS, 100), HALF_WIDTH)) },
  });
  const ball = game.world.spawn(Position({ x: RADIUS }), Velocity({ x: 1 }), OnCourse(fields));
  return { game, world: game.world, ball };
}

test('a solid border stops an entity, which rebounds, and tells how hard it hit', async () => {
  const { game, world, ball } = await rollBall({ radius: 1, bounce: 0.5 });
  game.step(4);
  expect(world.get(ball, Position).x).toBeCloseTo(RADIUS + HALF_WIDTH - BORDER_WIDTH - 1, 1);
  expect(world.get(ball, Velocity).x).toBeCloseTo(-0.5, 2);
  expect(game.events(BorderHit)).toMatchObject([{ entity: ball, speed: expect.closeTo(1, 2) }]);
});

test('an entity that is not solid passes, and is marked as off course', async () => {
  const { game, world, ball } = await rollBall({ solid: 0 });
  game.step(2);
  expect(world.get(ball, OnCourse)).toMatchObject({ offCourse: 0, offset: expect.closeTo(-2, 1) });
  game.step(8);
  expect(world.get(ball, OnCourse)).toMatchObject({ offCourse: 1, offset: expect.closeTo(-10, 1) });
});
