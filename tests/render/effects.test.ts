import { Burst, Look, Position, Shadow } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openStage } from './stage.ts';

/** The values of each quad of a batch, as its shader gets them. */
function quadsOf({ scene }, name, floats) {
  const mesh = scene.getMeshByName(name);
  const data = [...mesh.getVertexBuffer('place').getData()].map((value) => Number(value.toFixed(2)));
  const count = mesh.isVisible ? mesh.forcedInstanceCount : 0;
  return Array.from({ length: count }, (_, i) => data.slice(floats * i, floats * (i + 1)));
}

test.each([
  [false, 153],
  [true, 0],
])('with reduced motion %s, a new spark has a flash of %i', async (isReduced, flash) => {
  const { stage, draw } = await openStage({ prefersReducedMotion: () => isReduced });
  draw({ events: (kind) => (kind === Burst ? [Burst({ count: 1 }).data] : []) });
  const [spark] = quadsOf(stage, 'billboards', 8);
  expect((spark[7] >> 8) & 0xff).toBe(flash);
});

test('a shadow lies on the ground, fades with height, and follows its look', async () => {
  const { world, stage, draw } = await openStage({ looks: { box: { shape: 'box' } } });
  const shadow = Shadow({ radius: 1, ground: 2, opacity: 0.8 });
  world.spawn(Position({ x: 1, y: 2, z: 3 }), shadow);
  world.spawn(Position({ y: 8 }), shadow);
  world.spawn(Position({ y: 2 }), shadow, Look({ name: 'box', scale: 2, opacity: 0.5 }));
  draw();
  expect(quadsOf(stage, 'shadows', 5)).toEqual([
    [1, 2.01, 3, 1, 0.8],
    [0, 2.01, 0, 1, 0.4],
    [0, 2.01, 0, 2, 0.4],
  ]);
});

test('what is hidden, gone or under the ground has no shadow', async () => {
  const { world, stage, draw } = await openStage({ looks: { box: { shape: 'box' } } });
  const gone = world.spawn(Position(), Shadow());
  draw();
  world.destroy(gone);
  world.spawn(Position({ y: -3 }), Shadow());
  world.spawn(Position(), Shadow(), Look({ name: 'box', scale: 0 }));
  draw();
  expect(quadsOf(stage, 'shadows', 5)).toEqual([]);
});
