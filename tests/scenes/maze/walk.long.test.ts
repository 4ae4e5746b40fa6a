import { Body, Camera, clamp, DEGREE, hypot, Position, Sound, Velocity, WallGrid } from 'babylon-arcade';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLAYER_RADIUS } from '../../../src/scenes/maze/blueprints.ts';
import { isWallAt } from '../../../src/scenes/maze/level/tiles.ts';
import { findPlayer } from '../../../src/scenes/maze/systems/phase.ts';
import { TURN_PER_PIXEL, TURN_SPEED, WALK_SPEED } from '../../../src/scenes/maze/systems/walk.ts';
import { openEmptyScene } from '../../systems/empty-scene.ts';
import { openMaze, ownMaze } from './play.ts';

const HALL = ownMaze('........G', '.........', '.........', '....S....', '.........', '.........', '.........');
const number = (min, max) => fc.double({ min, max, noNaN: true });

describe('the controls', () => {
  test('Left and Right turn on the spot, and the view turns about the eye, at half the height of a wall', async () => {
    const game = await openMaze();
    game.press('ArrowLeft', 40);
    game.press('ArrowRight', 4);
    expect(game.angle()).toBeCloseTo(36 * TURN_SPEED);
    const camera = game.world.find(Camera);
    expect(game.world.get(camera, Position)).toEqual({ x: 1, y: 0.5, z: 1 });
    const { targetX, targetY, targetZ } = game.world.get(camera, Camera);
    expect([targetX, targetY, targetZ]).toEqual([expect.closeTo(1), 0.5, expect.closeTo(0)]);
  });

  test.each([
    ['ArrowUp', 30],
    ['ArrowDown', 210],
    ['KeyA', 120],
    ['KeyD', -60],
  ])('at a heading of 30°, %s walks toward %d° without turning', async (key, degrees) => {
    const game = await openMaze({ level: HALL });
    game.face(30 * DEGREE);
    game.press(key, 30);
    const { x, z } = game.world.get(findPlayer(game.world), Velocity);
    expect(x / WALK_SPEED).toBeCloseTo(Math.cos(degrees * DEGREE));
    expect(z / WALK_SPEED).toBeCloseTo(-Math.sin(degrees * DEGREE));
    expect(game.angle()).toBeCloseTo(30 * DEGREE);
    expect(game.events(Sound).map(({ name }) => name)).toEqual(['maze.step']);
  });

  test('walking and stepping aside at once is no faster', async () => {
    const game = await openMaze({ level: HALL });
    game.hold('KeyD');
    game.press('KeyW', 30);
    const { x, z } = game.world.get(findPlayer(game.world), Velocity);
    expect(hypot(x, z) / WALK_SPEED).toBeCloseTo(1);
  });

  test('the pointer turns the view by its pixels, times the look speed', async () => {
    const game = await openMaze({ options: { sensitivity: 2 } });
    game.hold('look', { value: 100 });
    game.step();
    expect(game.angle()).toBeCloseTo(-200 * TURN_PER_PIXEL);
  });

  test('the option fov is the vertical field of view in degrees', async () => {
    const { world } = await openMaze({ options: { fov: 90 } });
    expect(world.get(world.find(Camera), Camera).fov).toBeCloseTo(Math.PI / 2);
  });
});

/** From a place to the nearest wall. */
function clearance(grid, { x, z }) {
  const near = (value) => [-1, 0, 1].map((offset) => Math.round(value) + offset);
  const gap = (value, middle) => value - clamp(value, middle - 0.5, middle + 0.5);
  const gaps = near(x).flatMap((column) =>
    near(z).map((row) => (isWallAt(grid, column, row) ? hypot(gap(x, column), gap(z, row)) : Infinity)),
  );
  return Math.min(...gaps);
}

/** Where the player's circle ends on a grid that has walls all round, as every maze does. */
async function openSlide() {
  const { world, step } = await openEmptyScene();
  const walls = world.spawn(Position({ x: -1, z: -1 }), WallGrid());
  const circle = world.spawn(Position(), Velocity(), Body({ radius: PLAYER_RADIUS }));
  return (grid, from, to) => {
    const around = (count) => Array.from({ length: count + 2 }, (_, index) => index - 1);
    const rows = around(grid.rows).map((z) => around(grid.columns).map((x) => (isWallAt(grid, x, z) ? '#' : '.')));
    world.set(walls, WallGrid, { plan: rows.map((row) => row.join('')).join('\n') });
    world.set(circle, Position, { ...from, y: 0.5 });
    world.set(circle, Velocity, { x: to.x - from.x, z: to.z - from.z });
    step();
    return world.get(circle, Position);
  };
}

describe('walls', () => {
  test('the player slides along a wall without catching on its seams', async () => {
    const game = await openMaze();
    game.face(30 * DEGREE);
    game.press('ArrowUp', 100);
    expect(game.place().z).toBeCloseTo(0.5 + PLAYER_RADIUS, 9);
    expect((game.place().x - 1) / (97 * WALK_SPEED * Math.cos(30 * DEGREE))).toBeCloseTo(1, 3);
  });

  test('the player is a circle, which rolls round a corner that it clips', async () => {
    const slide = await openSlide();
    const grid = { columns: 4, rows: 2, walls: Uint8Array.of(0, 0, 0, 0, 0, 0, 1, 1) };
    const end = slide(grid, { x: 1, z: 0.4 }, { x: 2.5, z: 0.4 });
    expect(end.x).toBeGreaterThan(2);
    expect(end.z).toBeLessThanOrEqual(0.5 - PLAYER_RADIUS + 1e-9);
  });

  test('no move of any length leaves the region that it began in, even between walls that only touch at a corner', async () => {
    const slide = await openSlide();
    // A diagonal of walls parts the grid. The other walls are random.
    const SIZE = 7;
    const isOpen = (tile, luck) =>
      tile === SIZE + 1 || ((tile % SIZE) + Math.floor(tile / SIZE) !== SIZE - 1 && luck > 0);
    const lucks = fc.array(fc.nat(4), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
    const length = fc.oneof(number(0, 1), number(0, 12), number(0, 1e9));
    const angle = fc.oneof(number(0, 360), fc.constantFrom(0, 45, 90, 135, 225));
    fc.assert(
      fc.property(lucks, fc.array(fc.tuple(length, angle)), (luck, moves) => {
        const grid = { columns: SIZE, rows: SIZE, walls: Uint8Array.from(luck, (each, tile) => +!isOpen(tile, each)) };
        let spot = { x: 1, z: 1 };
        for (const [far, degrees] of moves) {
          const [x, z] = [spot.x + far * Math.cos(degrees * DEGREE), spot.z + far * Math.sin(degrees * DEGREE)];
          spot = slide(grid, spot, { x, z });
          expect(Math.round(spot.x) + Math.round(spot.z)).toBeLessThan(SIZE - 1);
          expect(clearance(grid, spot)).toBeGreaterThan(PLAYER_RADIUS - 1e-6);
        }
      }),
      { numRuns: 200 },
    );
  });

  test('no input takes the player into or through a wall', async () => {
    const value = fc.oneof(fc.constantFrom(0, 1), number(0, 1));
    const keys = ['up', 'down', 'left', 'right', 'strafe-left', 'strafe-right'];
    const input = fc.record({ ...Object.fromEntries(keys.map((key) => [key, value])), look: number(-900, 900) });
    const spells = fc.array(fc.tuple(input, fc.integer({ min: 1, max: 40 })), { minLength: 20, maxLength: 20 });
    const property = fc.asyncProperty(fc.nat(), fc.constantFrom(1, 2), spells, async (seed, start, script) => {
      const game = await openMaze({ seed, options: { start } });
      let [tightest, longest] = [Infinity, 0];
      for (const [held, ticks] of script) {
        for (const [name, amount] of Object.entries(held)) game.hold(name, { value: amount });
        for (let tick = 0; tick < ticks; tick++) {
          const from = game.place();
          game.step();
          game.release('look');
          tightest = Math.min(tightest, clearance(game.layout().maze, game.place()));
          longest = Math.max(longest, hypot(game.place().x - from.x, game.place().z - from.z));
        }
      }
      expect(tightest).toBeGreaterThan(PLAYER_RADIUS - 1e-6);
      expect(longest).toBeLessThan(WALK_SPEED + 1e-9);
    });
    await fc.assert(property, { numRuns: 20 });
  });

  test('a plugin that flings the player cannot throw it through a wall', async () => {
    const fling = (world) => world.set(findPlayer(world), Velocity, { x: 0, z: 50 });
    const game = await openMaze({
      plugins: [{ name: 'gale', systems: [{ name: 'blow', phase: 'forces', run: fling }] }],
    });
    game.step(3);
    expect(game.place()).toMatchObject({ x: 1, z: expect.closeTo(1.5 - PLAYER_RADIUS) });
  });

  test('a player who is put inside a wall goes back to the start', async () => {
    const game = await openMaze();
    game.goTo(5);
    game.step();
    expect(game.place()).toMatchObject({ x: 1, z: 1 });
  });
});
