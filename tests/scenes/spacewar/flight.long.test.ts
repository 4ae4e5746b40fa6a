import {
  Bullet,
  Camera,
  DEGREE,
  forward,
  Heading,
  Hum,
  Player,
  Position,
  Sound,
  Teleported,
  Velocity,
} from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { expect, test } from 'vitest';
import { ARENA_REACH, forecast, motionOf, sunsOf } from '../../../src/scenes/spacewar/arena.ts';
import { TORPEDO_SPEED, TORPEDO_TICKS } from '../../../src/scenes/spacewar/blueprints.ts';
import * as parts from '../../../src/scenes/spacewar/components.ts';
import { NOSE } from '../../../src/scenes/spacewar/hulls.ts';
import { THRUST } from '../../../src/scenes/spacewar/systems/flight.ts';
import { RECHARGE_TICKS } from '../../../src/scenes/spacewar/systems/hyperspace.ts';
import { RELOAD_TICKS } from '../../../src/scenes/spacewar/systems/torpedoes.ts';
import { openDuel, openStillDuel, place, shipsOf, shoot } from './arrange.ts';

const { Engine, FULL_TANK, FULL_TORPEDOES, Hyperdrive, Jumped, Launcher, Ship, WEDGE } = parts;
const lengthOf = ({ x, z }) => Math.hypot(x, z);
const soundsNamed = (game, name) => game.events(Sound).filter((sound) => sound.name === `spacewar.${name}`);

test('the player flies the wedge', async () => {
  const { world } = await openScene('spacewar');
  expect(world.query(Player).map((ship) => world.get(ship, Ship).side)).toEqual([WEDGE]);
});

test.for([1, 2, 3, 4])('the ships start in orbit on opposite sides of the sun, with seed %i', async (seed) => {
  const { game, world, wedge, needle } = await openDuel({}, { seed });
  const start = world.get(wedge, Position);
  expect(world.get(needle, Position).x).toBeCloseTo(-start.x);
  expect(world.get(needle, Position).z).toBeCloseTo(-start.z);
  for (let turn = 0; turn < 12; turn++) {
    game.step(100);
    for (const ship of [wedge, needle]) expect(lengthOf(world.get(ship, Position)) / lengthOf(start)).toBeCloseTo(1, 1);
  }
});

test('the arena reaches more than 500 each way, and the camera shows all of it around the sun', async () => {
  const { world } = await openDuel();
  const camera = world.find(Camera);
  expect(ARENA_REACH).toBeGreaterThan(500);
  expect(world.get(camera, Camera)).toMatchObject({ targetX: 0, targetZ: 0, minAspect: 1 });
  expect(world.get(camera, Camera).halfHeight).toBeGreaterThan(ARENA_REACH);
  expect(sunsOf(world)).toEqual([{ x: 0, z: 0, strength: 512, radius: 20 }]);
});

test.for([
  ['ArrowLeft', 4],
  ['ArrowRight', -4],
])('%s turns %i degrees a tick', async ([key, degrees]) => {
  const { game, world, wedge } = await openStillDuel();
  game.hold(key);
  game.step(10);
  expect(world.get(wedge, Heading).angle).toBeCloseTo(10 * degrees * DEGREE, 10);
});

test('Up thrusts along the heading, and the ship then coasts', async () => {
  const { game, world, wedge } = await openStillDuel();
  world.set(wedge, Heading, { angle: 90 * DEGREE });
  game.hold('ArrowUp');
  game.step(10);
  game.release('ArrowUp');
  game.step(50);
  expect(world.get(wedge, Velocity).x).toBeCloseTo(0, 10);
  expect(world.get(wedge, Velocity).z).toBeCloseTo(-10 * THRUST, 10);
});

test('the thrust sound starts when thrust starts, not on every tick', async () => {
  const { game, world, wedge } = await openStillDuel();
  for (let burn = 0; burn < 2; burn++) {
    game.hold('thrust');
    game.step(20);
    expect(soundsNamed(game, 'ignition')).toHaveLength(1);
    expect(world.has(wedge, Hum)).toBe(true);
    game.release('thrust');
    game.step();
    expect(world.has(wedge, Hum)).toBe(false);
  }
});

test('an empty tank gives no thrust', async () => {
  const { game, world, wedge } = await openStillDuel();
  game.hold('thrust');
  game.step(FULL_TANK + 60);
  expect(world.get(wedge, Engine)).toEqual({ fuel: 0, burn: 0 });
  expect(world.get(wedge, Velocity).x).toBeCloseTo(FULL_TANK * THRUST);
});

test('the second seat flies the needle, and only it', async () => {
  const { game, world, wedge, needle } = await openStillDuel();
  game.hold('left', { seat: 1 });
  game.step();
  expect([wedge, needle].map((ship) => world.get(ship, Heading).angle)).toEqual([0, 4 * DEGREE]);
});

test.for([0, 1])("seat %i's torpedo starts clear of the nose, with the ship's velocity added", async (seat) => {
  const { game, world } = await openStillDuel();
  const ship = shipsOf(world)[seat];
  place(world, ship, { x: 100, z: 300, velocityX: 2, velocityZ: -1, angle: 1 });
  game.hold('fire', { seat });
  game.step();
  const [torpedo, hull] = [world.find(Bullet), ship].map((entity) => motionOf(world, entity));
  expect(torpedo.velocityX).toBeCloseTo(2 + forward(1, TORPEDO_SPEED).x);
  expect(torpedo.velocityZ).toBeCloseTo(-1 + forward(1, TORPEDO_SPEED).z);
  expect(lengthOf({ x: torpedo.x - hull.x, z: torpedo.z - hull.z }) - TORPEDO_SPEED).toBeGreaterThan(NOSE);
  expect(world.isAlive(ship)).toBe(true);
});

test('a launcher reloads between shots, and runs out', async () => {
  const { game, world, wedge } = await openStillDuel();
  game.hold('fire');
  game.step(RELOAD_TICKS);
  expect(world.query(Bullet)).toHaveLength(1);
  game.step();
  expect(world.query(Bullet)).toHaveLength(2);
  game.step(RELOAD_TICKS * (FULL_TORPEDOES + 2));
  expect(soundsNamed(game, 'fire')).toHaveLength(FULL_TORPEDOES - 2);
  expect(world.get(wedge, Launcher).torpedoes).toBe(0);
});

test('torpedoes expire', async () => {
  const { game, world } = await openStillDuel();
  game.hold('fire');
  game.step();
  game.release('fire');
  expect(game.stepUntil(() => world.query(Bullet).length === 0)).toBe(TORPEDO_TICKS - 1);
});

test('ships and bullets wrap around the edges', async () => {
  const { game, world, wedge } = await openStillDuel();
  place(world, wedge, { x: ARENA_REACH - 1, z: 100, velocityX: 3 });
  const bullet = shoot(world, { x: 100, z: 1 - ARENA_REACH }, { z: -3 });
  game.step();
  expect(world.get(wedge, Position)).toMatchObject({ x: 2 - ARENA_REACH, z: 100 });
  expect(world.get(bullet, Position)).toMatchObject({ x: 100, z: ARENA_REACH - 2 });
  expect(game.events(Teleported)).toEqual([{ entity: wedge }, { entity: bullet }]);
});

test.for([
  [{}, 512],
  [{ sun: 1024 }, 1024],
])('with the options %j the sun adds %i / d² toward itself', async ([options, strength]) => {
  const { game, world, wedge } = await openDuel(options);
  place(world, wedge, { x: 60, z: 80 });
  game.step();
  expect(world.get(wedge, Velocity).x).toBeCloseTo((-0.6 * strength) / 100 ** 2, 12);
  expect(world.get(wedge, Velocity).z).toBeCloseTo((-0.8 * strength) / 100 ** 2, 12);
});

test.for([false, true])('with heavyTorpedoes %s, so is whether torpedoes are pulled', async (heavyTorpedoes) => {
  const { game, world } = await openDuel({ heavyTorpedoes });
  game.hold('fire');
  game.step();
  const before = world.get(world.find(Bullet), Velocity);
  game.step(10);
  expect(world.get(world.find(Bullet), Velocity).x !== before.x).toBe(heavyTorpedoes);
});

test('at 200 with speed 1.6, a ship orbits in about 785 ticks, between 199.2 and 200.9 for 100 orbits', async () => {
  const endless = { name: 'endless', mods: [{ disable: ['spacewar/swell-suns', 'spacewar/end-round'] }] };
  const { game, world, wedge, needle } = await openDuel({}, { plugins: [endless] });
  world.destroy(needle);
  place(world, wedge, { x: 200, velocityZ: 1.6 });
  const { x, z } = world.columns(Position);
  const distances = [];
  for (let orbit = 0; orbit < 100; orbit++) {
    for (const sign of [-1, 1]) {
      game.stepUntil(() => distances.push(Math.hypot(x[wedge], z[wedge])) && Math.sign(z[wedge]) === sign);
    }
  }
  expect(Math.round(world.tick / 100)).toBe(785);
  expect(distances.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(199.2);
  expect(distances.reduce((a, b) => Math.max(a, b))).toBeLessThan(200.9);
});

test('from rest at 200, a ship dies in the 137th tick', async () => {
  const { game, world, wedge } = await openDuel();
  place(world, wedge, { x: -200 });
  expect(game.stepUntil(() => !world.isAlive(wedge))).toBe(137);
});

test('the predicted path is where the ship then drifts', async () => {
  const { game, world, wedge } = await openDuel();
  place(world, wedge, { x: -480, z: 300, velocityX: -2, velocityZ: 0.5 });
  const path = forecast(motionOf(world, wedge), sunsOf(world), 150, 1);
  game.step(150);
  expect(world.get(wedge, Position).x).toBeCloseTo(path[149].x, 8);
  expect(world.get(wedge, Position).z).toBeCloseTo(path[149].z, 8);
});

test('a first hyperspace jump moves the ship, keeps its velocity, and wrecks it about one time in five', async () => {
  let wrecks = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const { game, world, wedge } = await openStillDuel({}, { seed });
    world.set(wedge, Velocity, { x: 1 });
    game.hold('ArrowDown');
    game.step();
    expect(game.events(Jumped)).toEqual([{ entity: wedge, x: -300, z: 200 }]);
    expect(world.get(wedge, Position).z).not.toBe(200);
    expect(world.get(wedge, Velocity).x).toBe(1);
    if (world.get(wedge, Ship).fate === 'hyperspace') wrecks++;
  }
  expect(wrecks).toBeGreaterThan(10);
  expect(wrecks).toBeLessThan(30);
});

test('the hyperdrive must recharge, and a fifth jump is certain death', async () => {
  const { game, world, wedge } = await openStillDuel();
  world.set(wedge, Hyperdrive, { jumps: 4, recharge: RECHARGE_TICKS });
  game.hold('hyperspace');
  game.step(RECHARGE_TICKS + 5);
  expect(game.events(Jumped)).toEqual([]);
  game.release('hyperspace');
  game.step();
  game.hold('hyperspace');
  game.step();
  expect(world.get(wedge, Ship).fate).toBe('hyperspace');
});
