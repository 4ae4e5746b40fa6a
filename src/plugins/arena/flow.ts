import {
  Bullet,
  Enemy,
  HighScore,
  Hit,
  hypot,
  Label,
  Lifetime,
  Look,
  NextLevel,
  Or,
  type Part,
  Player,
  Position,
  Sound,
  Trigger,
  Velocity,
  type World,
} from 'babylon-arcade';
import { floatText } from './effects.ts';
import { KINDS, spawnEnemy } from './enemies.ts';
import { spawnHero } from './hero.ts';
import { LEVELS } from './levels.ts';
import { FLOOR, type Point, roomOf, spawnRoom } from './room.ts';
import { Arrival, Fight, Gate, HEARTS, Run, Stars } from './state.ts';

const TICKS = { beforeWave: 90, betweenEnemies: 20, warning: 55 };
/** No enemy arrives nearer to the hero than this. */
const CLEARANCE = 7;
const GATE_SPACING = 6;
const UPGRADES = [
  ['rapid', 'Rapid fire'],
  ['spread', 'Spread shot'],
  ['bounce', 'Ricochet'],
] as const;

export const starsText = (stars: number) => '★'.repeat(stars).padEnd(3, '☆');

/** Runs at the start, and again after each `NextLevel`. */
export function setup(world: World): void {
  Object.assign(world.resource(Fight), { wave: 0, arrived: 0, wait: TICKS.beforeWave, wounds: 0, isCleared: false });
  spawnRoom(world);
  spawnHero(world);
  if (world.resource(Run).level > 0) return;

  const stars = world.resource(Stars);
  for (const [index, { name, title }] of LEVELS.entries()) {
    const isOpen = index === 0 || stars[LEVELS[index - 1].name] > 0;
    const text = `${title}\n${isOpen ? starsText(stars[name]) : 'Locked'}`;
    spawnGate(world, index, text, isOpen ? Gate({ level: index + 1 }) : undefined);
  }
}

/** One of a row of three. Without a `gate`, it is shut. */
function spawnGate(world: World, index: number, text: string, gate?: Part): void {
  const place = { x: (index - 1) * GATE_SPACING, z: -1.5 };
  const tint = gate ? LEVELS[index].colors.trim : 0xa3add1;
  world.spawn(Position({ ...place, y: 2.8 }), Label({ text }), Look({ name: 'arena.text', tint }));
  const pad = world.spawn(Position({ ...place, y: FLOOR }), Look({ name: 'arena.ring', scale: 2.6, tint }));
  if (!gate) return;
  world.add(pad, gate);
  world.add(pad, Trigger({ radius: 0.8 }));
  world.spawn(Position({ ...place, y: 0.2 }), Look({ name: 'arena.gem', tint }));
}

export function enterGates(world: World): void {
  const run = world.resource(Run);
  const hit = world.events(Hit).find(({ entity, other }) => world.has(entity, Gate) && world.has(other, Player));
  // A gate that opens under the hero's feet leaves time to step off it.
  if (!hit || world.age(hit.entity) < 45) return;
  const { level, upgrade } = world.get(hit.entity, Gate);
  for (const [name] of UPGRADES) if (name === upgrade) run[name]++;
  run.level = level;
  run.hearts = Math.min(run.hearts + 2, HEARTS);
  world.emit(Sound({ name: 'arena.chime' }));
  world.emit(NextLevel());
}

export function sendWaves(world: World): void {
  const { level } = world.resource(Run);
  const fight = world.resource(Fight);
  const hero = world.find(Player);
  if (level === 0 || hero === undefined || fight.isCleared || --fight.wait > 0) return;

  const { waves } = LEVELS[level - 1];
  const kind = Object.keys(KINDS).find((each) => each[0] === waves[fight.wave][fight.arrived]);
  if (kind) {
    announce(world, kind, world.get(hero, Position));
    fight.arrived++;
    fight.wait = TICKS.betweenEnemies;
  } else if (world.find(Or(Enemy, Arrival)) === undefined) {
    if (fight.wave === waves.length - 1) clearLevel(world, world.get(hero, Position));
    else Object.assign(fight, { wave: fight.wave + 1, arrived: 0, wait: TICKS.beforeWave });
  }
}

function announce(world: World, kind: string, hero: Point): void {
  const free = roomOf(world).tiles.filter(({ x, z, isWall }) => !isWall && hypot(x - hero.x, z - hero.z) > CLEARANCE);
  const { x, z } = free[Math.floor(world.random() * free.length)];
  const look = Look({ name: 'arena.ring', tint: KINDS[kind].tint, scale: 0 });
  world.spawn(Arrival({ kind }), Position({ x, y: FLOOR, z }), look, Lifetime({ ticks: TICKS.warning }));
}

export function admitEnemies(world: World): void {
  for (const ring of world.query(Arrival)) {
    const { kind } = world.get(ring, Arrival);
    const { ticks } = world.get(ring, Lifetime);
    world.set(ring, Look, { scale: KINDS[kind].scale * (1 + (1.5 * ticks) / TICKS.warning) });
    if (ticks === 1) spawnEnemy(world, kind, world.get(ring, Position));
  }
}

function clearLevel(world: World, hero: Point): void {
  const run = world.resource(Run);
  const fight = world.resource(Fight);
  const stars = world.resource(Stars);
  const { name } = LEVELS[run.level - 1];
  const won = fight.wounds === 0 ? 3 : fight.wounds <= 2 ? 2 : 1;
  fight.isCleared = true;
  stars[name] = Math.max(stars[name], won);
  run.score += 1000 * won;
  for (const bullet of world.query(Bullet)) world.destroy(bullet);
  floatText(world, hero, `${starsText(won)} +${1000 * won}`, 0xffc857);
  world.emit(Sound({ name: 'arena.fanfare' }));
  if (run.level === LEVELS.length) return;
  for (const [index, [upgrade, text]] of UPGRADES.entries()) {
    spawnGate(world, index, text, Gate({ level: run.level + 1, upgrade }));
  }
}

export function endGame(world: World): void {
  const run = world.resource(Run);
  const hasWon = run.level === LEVELS.length && world.resource(Fight).isCleared;
  if (run.outcome !== 'playing' || (!hasWon && run.hearts > 0)) return;
  run.outcome = hasWon ? 'won' : 'lost';
  for (const mover of world.query(Or(Player, Enemy))) world.set(mover, Velocity, { x: 0, z: 0 });
  // A shot in flight could still score.
  for (const bullet of world.query(Bullet)) world.destroy(bullet);
  world.emit(HighScore({ value: run.score }));
}
