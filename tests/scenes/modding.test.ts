import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Bullet, Collider, Gun, kill, Look, Pickup, Player, Position, teleport, Wave } from 'babylon-arcade';
import { Flag, Orbit } from 'babylon-arcade/flag';
import { currentMaze, LevelStarted, OfLevel, Run } from 'babylon-arcade/maze';
import { crash, Driver, Racer } from 'babylon-arcade/race';
import { damage, fieldPosition, Life, Ship } from 'babylon-arcade/shooter';
import { Engine, Launcher, Round } from 'babylon-arcade/spacewar';
import { openScene } from 'babylon-arcade/testing';
import { expect, onTestFinished, test } from 'vitest';
import { inCheckout } from '../cli/project.ts';
import { moddingExampleOf } from '../package/code-blocks.ts';
import { openMaze } from './maze/play.ts';
import { openRace } from './race/arrange.ts';
import { openEmptyField } from './shooter/arrange.ts';
import { doom, openDuel, shipsOf } from './spacewar/arrange.ts';

/** The plugin on a game's page, with its imports led to the sources. */
async function exampleOf(game) {
  const { file, code } = moddingExampleOf(game);
  const folder = mkdtempSync(join(tmpdir(), 'modding-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, basename(file));
  const source = code
    .replace("'babylon-arcade'", JSON.stringify(inCheckout('src/index.ts')))
    .replace(`'babylon-arcade/${game}'`, JSON.stringify(inCheckout(`src/scenes/${game}/mod.ts`)));
  writeFileSync(path, source);
  return (await import(path)).default;
}

test('the race’s example paces rivals by their rank, and marks a crash', async () => {
  const example = await exampleOf('race');
  const crashPlayer = (world) => world.tick === 200 && crash(world, world.find(Player));
  const crasher = { name: 'crasher', systems: [{ name: 'crash', phase: 'collide', run: crashPlayer }] };
  const { game, world, car } = await openRace({}, { plugins: [example, crasher] });
  const paces = world.query(Driver).map((rival) => [world.get(rival, Racer).rank, world.get(rival, Driver).pace]);
  expect(paces).toEqual([1, 2, 3, 4, 5].map((rank) => [rank, expect.closeTo(0.4 + rank / 10)]));

  game.step(30);
  const cones = world.query(Look).filter((each) => world.get(each, Look).name === 'arcade.cone');
  expect([cones.length, world.get(car, Racer).crashes]).toEqual([1, 1]);
  expect(world.get(cones[0], Position).x).toBeCloseTo(world.get(car, Position).x, 1);
});

test('the flag’s example blows in still air, and circles the flag', async () => {
  const { world, step } = await openScene('flag', { plugins: [await exampleOf('flag')], options: { wind: 0 } });
  const { yaw } = world.get(world.find(Orbit), Orbit);
  step(90);
  expect(world.get(world.find(Flag), Wave).wind).toBeGreaterThan(0.9);
  expect(world.get(world.find(Orbit), Orbit).yaw - yaw).toBeCloseTo(Math.PI / 10);
});

test('the maze’s example hides one spare life in each level', async () => {
  const game = await openMaze({ plugins: [await exampleOf('maze')] });
  const { world } = game;
  const hearts = () => world.query(OfLevel, Look).filter((each) => world.get(each, Look).name === 'arcade.gem');
  game.step(2);
  expect([game.events(LevelStarted), hearts().length]).toEqual([[{ level: 1 }], 1]);

  game.goTo(currentMaze(world).goals[0]);
  game.step(200);
  expect([game.events(LevelStarted), hearts().length, currentMaze(world).columns]).toEqual([[{ level: 2 }], 1, 17]);

  kill(world, world.find(Player));
  game.step(200);
  expect([game.events(LevelStarted), world.resource(Run).lives]).toEqual([[], 2]);
  teleport(world, world.find(Player), world.get(hearts()[0], Position));
  game.step();
  expect([world.resource(Run).lives, hearts()]).toEqual([3, []]);
});

test('the shooter’s example sends a bomber that fires, scores and leaves a shield', async () => {
  const { world, step, stepUntil, status } = await openEmptyField({ plugins: [await exampleOf('shooter')] });
  stepUntil(() => world.find(Bullet) !== undefined, 400);
  const bomber = world.find(Life, Gun);
  expect([world.get(bomber, Life).left, world.get(bomber, Look).name]).toEqual([6, 'shooter.gunship']);

  world.add(bomber, fieldPosition(world, 0, 3));
  damage(world, bomber, 5);
  world.spawn(...shotAt(world, bomber));
  step();
  expect([status().score, world.query(Pickup).length]).toEqual([500, 1]);
  stepUntil(() => world.find(Pickup) === undefined, 100);
  expect(world.get(world.find(Ship), Ship).safety).toBe(300);
});

function shotAt(world, enemy) {
  return [Bullet(), Position(world.get(enemy, Position)), Collider({ layer: 'shot', hits: 'enemy' })];
}

test('Spacewar’s example evens out the next round', async () => {
  const { game, world, needle } = await openDuel({}, { plugins: [await exampleOf('spacewar')] });
  doom(world, needle);
  game.stepUntil(() => world.resource(Round).number === 2);
  game.step();
  const stocks = shipsOf(world).map((ship) => [world.get(ship, Engine).fuel, world.get(ship, Launcher).torpedoes]);
  expect(stocks).toEqual([
    [360, 16],
    [720, 20],
  ]);
});
