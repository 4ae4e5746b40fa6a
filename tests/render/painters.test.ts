import { Heading, Look, Position, Velocity } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { openStage } from './stage.ts';

const STICK = [
  {
    points: [
      { x: 0, z: 0 },
      { x: 30, z: 0 },
    ],
    color: 0xff0000,
    width: 2,
  },
];
const TRIANGLE = { positions: [0, 0, 0, 0, 0, 1, 1, 0, 0], indices: [0, 1, 2] };

/** The segments that the lines' mesh holds, as the shader gets them. */
function segmentsOn({ scene }) {
  const mesh = scene.getMeshByName('lines');
  const data = [...mesh.getVertexBuffer('start').getData()].map((value) => Number(value.toFixed(3)) + 0);
  return Array.from({ length: mesh.isVisible ? mesh.forcedInstanceCount : 0 }, (_, i) => ({
    from: data.slice(10 * i, 10 * i + 3),
    to: data.slice(10 * i + 3, 10 * i + 6),
    color: data.slice(10 * i + 6, 10 * i + 9),
  }));
}

test('lines follow the position, heading, scale and opacity of their entity', async () => {
  const { world, stage, draw } = await openStage({ looks: { stick: { lines: STICK } } });
  world.spawn(Look({ name: 'stick', scale: 2, opacity: 0.5 }), Position({ x: 5 }), Heading({ angle: Math.PI / 2 }));
  draw();
  expect(segmentsOn(stage)).toEqual([{ from: [5, 0, 0], to: [5, 0, -60], color: [0.5, 0, 0] }]);
});

test('a line across an edge of its field is drawn at both edges', async () => {
  const { world, stage, draw } = await openStage({ looks: { stick: { lines: STICK, wrap: 1024 } } });
  world.spawn(Look({ name: 'stick' }), Position({ x: 500 }));
  draw();
  expect(segmentsOn(stage).map(({ from }) => from[0])).toEqual([-524, 500]);
});

test('the lines of all looks are one mesh, and go with their entities', async () => {
  const { world, stage, draw } = await openStage({ looks: { one: { lines: STICK }, other: { lines: () => STICK } } });
  const sticks = ['one', 'other'].map((name) => world.spawn(Look({ name }), Position()));
  draw();
  expect(segmentsOn(stage)).toHaveLength(2);
  for (const stick of sticks) world.destroy(stick);
  draw();
  expect(segmentsOn(stage)).toEqual([]);
});

test('a mesh from data faces the side from which its triangles run anticlockwise', async () => {
  const { stage } = await openStage({ looks: { floor: { mesh: TRIANGLE } } });
  const normals = stage.scene.getMeshByName('mesh').getVerticesData('normal');
  expect([...normals.slice(0, 3)].map((part) => part + 0)).toEqual([0, 1, 0]);
});

test('a mesh is built again when its function returns other data', async () => {
  let data = TRIANGLE;
  const { world, stage, draw } = await openStage({ looks: { floor: { mesh: () => data } } });
  world.spawn(Look({ name: 'floor' }), Position());
  data = { positions: [...TRIANGLE.positions, 1, 0, 1], indices: [0, 1, 2, 2, 1, 3] };
  draw();
  expect(stage.scene.getMeshByName('mesh').getTotalIndices()).toBe(6);
});

/** A kind of look whose painter writes down what it is given. */
function recordingLook(settings) {
  const painted = [];
  const painter = (given, { poseOf, styleOf }) => ({
    paint: (entities) => painted.push(entities.map((each) => ({ given, x: poseOf(each).x, ...styleOf(each) }))),
  });
  return { painted, look: { painter: async () => ({ default: painter }), settings } };
}

test('a plugin’s painter gets its settings, and the entities that have its look', async () => {
  const { painted, look } = recordingLook('tall');
  const { world, draw } = await openStage({ looks: { tower: look, gem: { shape: 'gem' } } });
  world.spawn(Look({ name: 'gem' }), Position());
  world.spawn(Look({ name: 'tower', tint: 0x123456 }), Position({ x: 3 }));
  draw();
  expect(painted).toMatchObject([[{ given: 'tall', x: 3, tint: 0x123456 }]]);
});

test('a painter that throws is reported once, and the others go on', async () => {
  const errors = [];
  const { painted, look } = recordingLook();
  const broken = { painter: async () => ({ default: () => ({ paint: () => JSON.parse('') }) }) };
  const { draw } = await openStage({ looks: { broken, look }, onError: (error) => errors.push(error) });
  draw();
  draw();
  expect([errors.length, painted.length]).toEqual([1, 2]);
});

test('an entity without a look is drawn with the scene’s default, in the default style', async () => {
  const { painted, look } = recordingLook();
  const defaultLook = (world, entity) => (world.has(entity, Velocity) ? 'look' : undefined);
  const { world, draw } = await openStage({ looks: { look }, defaultLook });
  world.spawn(Position({ x: 1 }));
  world.spawn(Position({ x: 2 }), Velocity());
  draw();
  expect(painted).toMatchObject([[{ x: 2, scale: 1, opacity: 1, tint: 0xffffff }]]);
});

test('no look flashes for a player who wants reduced motion', async () => {
  const { painted, look } = recordingLook();
  const { world, draw } = await openStage({ looks: { look }, prefersReducedMotion: () => true });
  world.spawn(Look({ name: 'look', flash: 1 }), Position());
  draw();
  expect(painted).toMatchObject([[{ flash: 0 }]]);
});

test('walls take the tint of their look', async () => {
  const grid = { columns: 1, rows: 1, walls: Uint8Array.of(1) };
  const { world, stage, draw } = await openStage({ looks: { walls: { walls: () => grid } } });
  const walls = world.spawn(Look({ name: 'walls' }), Position());
  draw();
  world.set(walls, Look, { tint: 0xff8000 });
  draw();
  expect(stage.painters.nodeOf(walls).material.diffuseColor.toHexString()).toBe('#FF8000');
});
