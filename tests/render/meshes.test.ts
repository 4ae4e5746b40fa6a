import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { forward, Heading, Look, Position } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openStage } from './stage.ts';

async function meshOf(look) {
  const opened = await openStage({ looks: { test: look } });
  return { ...opened, mesh: opened.stage.scene.getMeshByName(look.shape) };
}

test.each(['box', 'sphere', 'cylinder', 'cone', 'gem', 'ring'])('a %s has the extent of its size', async (shape) => {
  const { mesh } = await meshOf({ shape, size: [2, 3, 4] });
  const positions = mesh.getVerticesData('position');
  for (const [axis, extent] of [2, shape === 'ring' ? 0.3 : 3, 4].entries()) {
    const values = positions.filter((_, at) => at % 3 === axis);
    expect(Math.max(...values)).toBeCloseTo(extent / 2, 1);
    expect(Math.min(...values)).toBeCloseTo(-extent / 2, 1);
  }
});

test('a shape without height, as for a floor, has finite normals', async () => {
  const { mesh } = await meshOf({ shape: 'box', size: [10, 0, 10] });
  expect(mesh.getVerticesData('normal').every(Number.isFinite)).toBe(true);
});

test('a cone points along its heading', async () => {
  const { world, mesh, draw } = await meshOf({ shape: 'cone', size: 2 });
  world.spawn(Look({ name: 'test' }), Position({ y: 3 }), Heading({ angle: 1 }));
  draw();
  const positions = mesh.getVerticesData('position');
  const tipAt = positions.findIndex((value, at) => at % 3 === 0 && value > 0.99);
  const tip = Vector3.TransformCoordinates(Vector3.FromArray(positions, tipAt), mesh.thinInstanceGetWorldMatrices()[0]);
  expect(Vector3.Distance(tip, new Vector3(forward(1).x, 3, forward(1).z))).toBeLessThan(1e-4);
});

test('any number of entities with one look are one mesh, which is hidden when none is left', async () => {
  const { world, mesh, draw } = await meshOf({ shape: 'gem' });
  const gems = Array.from({ length: 100 }, (_, x) => world.spawn(Look({ name: 'test' }), Position({ x })));
  draw();
  expect(mesh.thinInstanceCount).toBe(100);
  for (const gem of gems) world.destroy(gem);
  draw();
  expect(mesh.isVisible).toBe(false);
});
