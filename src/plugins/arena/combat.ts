import {
  Body,
  Bullet,
  Bump,
  Burst,
  Collider,
  Died,
  type Entity,
  forward,
  Heading,
  Hit,
  headingOf,
  kill,
  Lifetime,
  Look,
  Not,
  Pickup,
  Player,
  Position,
  Score,
  Shadow,
  Shake,
  Sound,
  TURN,
  Velocity,
  type World,
} from 'babylon-arcade';
import { floatText } from './effects.ts';
import { KINDS, spawnEnemy } from './enemies.ts';
import { DASH, RECOVERY } from './hero.ts';
import { FLOOR } from './room.ts';
import { Fight, Foe, HEARTS, Hero, multiplier, Run } from './state.ts';

const REPAIR_CHANCE = 0.08;

/** A `Gun`'s bullets would fly through walls. */
export function giveBulletsBodies(world: World): void {
  for (const bullet of world.query(Bullet, Not(Body))) world.add(bullet, Body({ radius: 0.1 }));
}

export function stopBullets(world: World): void {
  for (const { entity, x, z } of world.events(Bump)) {
    if (!world.has(entity, Bullet)) continue;
    world.emit(Burst({ x, z, count: 4, size: 0.08, speed: 0.08, ticks: 15 }));
    const velocity = world.get(entity, Velocity);
    if (world.get(entity, Body).bounce > 0) world.add(entity, Heading({ angle: headingOf(velocity.x, velocity.z) }));
    else world.destroy(entity);
  }
}

export function resolveHits(world: World): void {
  for (const { entity, other } of world.events(Hit)) {
    if (!world.isAlive(entity) || !world.isAlive(other)) continue;
    if (world.has(entity, Bullet) && world.has(other, Foe)) damage(world, other, entity);
    else if (world.has(entity, Player) && world.has(other, Pickup)) repair(world, other);
    else if (world.has(entity, Player)) wound(world, entity, other);
  }
}

function damage(world: World, enemy: Entity, shot: Entity): void {
  world.destroy(shot);
  world.set(enemy, Look, { flash: 1 });
  world.emit(Sound({ name: 'arena.tap' }));
  if (--world.columns(Foe).health[enemy] <= 0) kill(world, enemy);
}

function repair(world: World, kit: Entity): void {
  const run = world.resource(Run);
  run.hearts = Math.min(run.hearts + 1, HEARTS);
  floatText(world, world.get(kit, Position), 'Repaired', 0x7dffb0);
  world.emit(Sound({ name: 'arena.chime' }));
  world.destroy(kit);
}

function wound(world: World, hero: Entity, cause: Entity): void {
  const { safe, dash } = world.get(hero, Hero);
  if (safe > 0 || dash > DASH.every - DASH.ticks) return;
  const run = world.resource(Run);
  run.hearts--;
  run.streak = 0;
  world.resource(Fight).wounds++;
  world.set(hero, Hero, { safe: RECOVERY });
  if (world.has(cause, Bullet)) world.destroy(cause);
  world.emit(Burst({ ...world.get(hero, Position), count: 30, color: 0x3fd8ff }));
  world.emit(Shake());
  world.emit(Sound({ name: 'arena.hurt' }));
  if (run.hearts === 0) kill(world, hero);
}

export function rewardKills(world: World): void {
  const run = world.resource(Run);
  for (const { entity, x, z } of world.events(Died)) {
    if (!world.had(entity, Foe)) continue;
    const { kind } = world.get(entity, Foe);
    const { scale, tint } = KINDS[kind];
    const points = world.get(entity, Score).points * multiplier(run.streak++);
    run.score += points;
    floatText(world, { x, z }, `+${points}`, 0xffe9a8);
    world.emit(Burst({ x, z, count: Math.round(20 * scale), speed: 0.14 * scale, color: tint }));
    world.emit(Shake({ amount: 0.1 * scale }));
    world.emit(Sound({ name: 'arena.blast', pitch: 1 / scale }));

    if (kind === 'splitter') {
      for (const third of [0, 1, 2]) {
        world.set(spawnEnemy(world, 'mite', { x, z }), Velocity, forward((third * TURN) / 3, 0.25));
      }
    } else if (run.hearts < HEARTS && world.random() < REPAIR_CHANCE) {
      const shown = [Look({ name: 'arena.kit' }), Shadow({ ground: FLOOR })];
      world.spawn(
        Pickup(),
        Position({ x, z }),
        Collider({ layer: 'pickup', hits: '' }),
        Lifetime({ ticks: 600 }),
        ...shown,
      );
    }
  }
}
