import { Camera, DEGREE, Heading, Look, Position, shapeCloth, Wave } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { gridOf } from '../../../src/render/painters/cloth.ts';
import { LOOKS } from '../../../src/scenes/flag/looks.ts';

const look = LOOKS['flag.classic'];
const VERTICES = Array.from({ length: 45 * 45 }, (_, at) => ({ at, i: at % 45, j: Math.floor(at / 45) }));

const openClassic = (options) => openScene('flag', { options: { mode: 'classic', ...options } });
const positionsIn = ({ world }) => shapeCloth(world.get(world.find(Wave), Wave), look).positions;
const worst = (errorOf) => Math.max(...VERTICES.map((vertex) => Math.abs(errorOf(vertex))));

test('the sheet is one unlit cloth of 45 × 45 vertices and 3,872 triangles', async () => {
  const game = await openClassic();
  const { world } = game;
  expect(world.query(Look).map((entity) => world.get(entity, Look).name)).toEqual(['flag.classic']);
  expect(look.unlit).toBe(true);
  expect(positionsIn(game)).toHaveLength(3 * 45 * 45);
  expect(gridOf(shapeCloth(Wave.defaults, look)).indices).toHaveLength(3 * 3872);
});

test('x is 5i/45 − 2.5 and y is 5j/45 − 2.5, with texture coordinates i/44 and j/44', async () => {
  const positions = positionsIn(await openClassic());
  const { uvs } = gridOf(shapeCloth(Wave.defaults, look));
  expect(worst(({ at, i }) => positions[3 * at] - ((5 * i) / 45 - 2.5))).toBeLessThan(1e-6);
  expect(worst(({ at, j }) => positions[3 * at + 1] - ((5 * j) / 45 - 2.5))).toBeLessThan(1e-6);
  expect(uvs).toEqual(VERTICES.flatMap(({ i, j }) => [i / 44, j / 44]));
});

test.each([undefined, 0.5, 1.37, 2])(
  'z is sin(8° × (i + t)), where t grows by the speed (%s) each tick',
  async (speed) => {
    const game = await openClassic({ speed });
    for (const ticks of [0, 1, 6, 500]) {
      game.step(ticks);
      const positions = positionsIn(game);
      const t = game.world.tick * (speed ?? 1);
      expect(worst(({ at, i }) => positions[3 * at + 2] - Math.sin(8 * DEGREE * (i + t)))).toBeLessThan(1e-6);
    }
  },
);

test('the wave moves one column a tick, and repeats every 45', async () => {
  const game = await openClassic();
  const first = positionsIn(game);
  game.step();
  const second = positionsIn(game);
  expect(worst(({ at, i }) => second[3 * at + 2] - first[3 * ((i + 1) % 45) + 2])).toBeLessThan(1e-6);
  game.step(44);
  const again = positionsIn(game);
  expect(worst(({ at }) => again[3 * at + 2] - first[3 * at + 2])).toBeLessThan(1e-6);
});

test('it is seen from (0, 0, 5) with a field of view of 72°', async () => {
  const { world, step } = await openClassic();
  step(100);
  const camera = world.find(Camera);
  expect(world.get(camera, Position)).toEqual({ x: 0, y: 0, z: 5 });
  expect(world.get(camera, Camera)).toMatchObject({ targetX: 0, targetY: 0, targetZ: 0, fov: 72 * DEGREE });
});

test('spin turns the whole flag by its degrees a second', async () => {
  const { world, step } = await openClassic({ spin: 90 });
  step(60);
  expect(world.get(world.find(Wave), Heading).angle).toBeCloseTo(90 * DEGREE, 10);
});
