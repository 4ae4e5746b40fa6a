import { Bullet, Enemy, type Entity, Hit, kill, Position, Shake, type World } from 'babylon-arcade';
import { Boss, Ship, Stock } from '../components.ts';
import { difficultyOf } from '../controls.ts';
import { isFinished } from './acts.ts';
import { explode, play, shockwave } from './effects.ts';
import { clearEnemyBullets } from './enemy-fire.ts';
import { isDecided, isWon, offerScore } from './outcome.ts';
import { finish } from './progress.ts';
import { breakChain } from './score.ts';
import { findShip, spawnShip } from './ship.ts';

const RESPAWN_TICKS = 90;
const RESPAWN_SAFETY_TICKS = 180;

const SHIP_EXPLOSION = 2;
const SHIP_SHOCKWAVE = 6;
const RESPAWN_SHOCKWAVE = 3;

export function setUpLives(world: World): void {
  const { lives, bombs, safeStart } = difficultyOf(world);
  Object.assign(world.resource(Stock), { lives, bombs });
  spawnShip(world, safeStart);
}

export function hurtShip(world: World): void {
  if (isFinished(world)) return;
  for (const { entity, other } of world.events(Hit)) {
    if (world.has(entity, Ship) && world.has(other, Enemy)) strike(world, entity);
    if (world.has(other, Ship) && world.has(entity, Bullet) && world.get(entity, Bullet).hostile) strike(world, other);
  }
  const { safety } = world.columns(Ship);
  for (const ship of world.query(Ship)) safety[ship] = Math.max(safety[ship] - 1, 0);
}

function strike(world: World, ship: Entity): void {
  if (world.get(ship, Ship).safety > 0 || isDecided(world)) return;
  explode(world, world.get(ship, Position), SHIP_EXPLOSION);
  shockwave(world, world.get(ship, Position), SHIP_SHOCKWAVE);
  kill(world, ship);
}

/** Looks for the ship rather than for its death, so that it makes no difference who removed it. */
export function replaceShip(world: World): void {
  if (findShip(world) !== undefined || isFinished(world)) return;
  const stock = world.resource(Stock);
  if (stock.respawnIn <= 0) loseLife(world);
  else if (--stock.respawnIn <= 0) respawn(world);
}

function loseLife(world: World): void {
  const stock = world.resource(Stock);
  if (stock.lives <= 1 && !isWon(world)) offerScore(world);
  stock.lives--;
  stock.power = Math.max(stock.power - 1, 1);
  stock.respawnIn = RESPAWN_TICKS;
  breakChain(world);
  clearEnemyBullets(world);
  for (const enemy of world.query(Enemy, Position)) {
    if (world.has(enemy, Boss)) continue;
    explode(world, world.get(enemy, Position), 1);
    world.destroy(enemy);
  }
  world.emit(Shake({ amount: 0.8 }));
  play(world, 'death');
}

function respawn(world: World): void {
  const stock = world.resource(Stock);
  if (stock.lives <= 0) {
    finish(world, 'lost');
    return;
  }
  stock.bombs = Math.max(stock.bombs, difficultyOf(world).bombs);
  const ship = spawnShip(world, RESPAWN_SAFETY_TICKS);
  shockwave(world, world.get(ship, Position), RESPAWN_SHOCKWAVE);
  play(world, 'respawn');
}
