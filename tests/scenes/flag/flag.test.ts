import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Camera, Heading, Look, Position, Sound, shapeCloth, Wave } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { Orbit } from '../../../src/scenes/flag/components.ts';
import { LOOKS } from '../../../src/scenes/flag/looks.ts';
import { MAX_PITCH } from '../../../src/scenes/flag/systems/orbit.ts';
import { WHIM } from '../../../src/scenes/flag/systems/wave.ts';

const waveIn = ({ world }) => world.get(world.find(Wave), Wave);
const orbitIn = ({ world }) => world.get(world.find(Orbit), Orbit);

/** How far the cloth reaches from the middle of the narrowest unwidened view: 1 is its edge. */
function reachIn({ world }) {
  const [flag, camera] = [world.find(Wave), world.find(Camera)];
  const { x, y, z } = world.get(camera, Position);
  const { targetX, targetY, targetZ, fov, minAspect } = world.get(camera, Camera);
  const onScreen = Matrix.RotationY(world.get(flag, Heading).angle)
    .multiply(Matrix.LookAtRH(new Vector3(x, y, z), new Vector3(targetX, targetY, targetZ), Vector3.Up()))
    .multiply(Matrix.PerspectiveFovRH(fov, minAspect, 0.1, 100));
  const { positions } = shapeCloth(world.get(flag, Wave), LOOKS[world.get(flag, Look).name]);
  let reach = 0;
  for (let at = 0; at < positions.length; at += 3) {
    const seen = Vector3.TransformCoordinates(Vector3.FromArray(positions, at), onScreen);
    reach = Math.max(reach, Math.abs(seen.x), Math.abs(seen.y));
  }
  return reach;
}

test('the flag flies on a pole by default, and is never finished', async () => {
  const game = await openScene('flag', { autopilot: true });
  game.step(3600);
  expect(waveIn(game).pinned).toBe(1);
  expect(game.status()).toEqual({ finished: false });
});

test('the options set the speed, the height and the wind, which strays a little', async () => {
  const game = await openScene('flag', { options: { speed: 2, height: 0.5, wind: 0.4 } });
  game.step(300);
  const { wind, ...wave } = waveIn(game);
  expect(wave).toMatchObject({ phase: 600, amplitude: 0.5 });
  expect(Math.abs(wind - 0.4)).toBeLessThan(0.4 * WHIM);
  expect(wind).not.toBe(0.4);
});

test('a gust sounds once, lifts a hanging flag, and dies away', async () => {
  const game = await openScene('flag', { options: { wind: 0 } });
  expect(game.hud()).toMatchObject([{ label: 'Calm', value: 0 }]);
  game.hold('Space');
  game.step(120);
  expect(game.events(Sound)).toHaveLength(1);
  expect(game.hud()).toMatchObject([{ label: 'Near gale' }]);
  game.release('Space');
  game.step(180);
  expect(waveIn(game).wind).toBeLessThan(0.01);
});

test('the arrow keys and dragging orbit the camera, which never goes over the top', async () => {
  const game = await openScene('flag');
  const { yaw } = orbitIn(game);
  game.hold('ArrowRight');
  game.hold('ArrowUp');
  game.step(200);
  const turned = orbitIn(game);
  expect(turned.yaw).toBeGreaterThan(yaw);
  expect(turned.pitch).toBe(MAX_PITCH);
  game.release('ArrowRight');
  game.hold('drag-x', { value: 20 });
  game.step();
  expect(orbitIn(game).yaw).toBeLessThan(turned.yaw);
});

test('zoom brings the camera closer', async () => {
  const [far, near] = await Promise.all([0.5, 1.5].map((zoom) => openScene('flag', { options: { zoom } })));
  expect(orbitIn(far).distance).toBeCloseTo(3 * orbitIn(near).distance);
});

test.each([
  {},
  { wind: 0 },
  { wind: 0.3 },
  { wind: 0.5 },
  { wind: 1, height: 0 },
  { wind: 1, height: 2 },
  { wind: 1, spin: 90 },
  { wind: 0, spin: 90 },
  { mode: 'classic' },
  { mode: 'classic', height: 2 },
  { mode: 'classic', height: 2, spin: 90 },
])('the whole flag stays in view with %o', async (options) => {
  const game = await openScene('flag', { options });
  for (let look = 0; look < 12; look++) {
    game.step(23);
    expect(reachIn(game)).toBeLessThan(1);
  }
});
