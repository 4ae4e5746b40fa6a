// A small game with a bit of everything that history must keep. A replay fixture depends on its rules: leave them.
import { action, component, entityRef, Lifetime, option, Position, resource, Velocity } from 'babylon-arcade';
import { hashWorld } from '../../src/ecs/hash.ts';
import { Game } from '../../src/game/game.ts';
import { rulesFor } from '../../src/game/rules.ts';

export const Duck = component('pond.Duck', { mood: 'calm', chick: entityRef });
export const Tally = resource('pond.Tally', { hatched: 0, isRaining: false, ripples: new Uint16Array(4) });
export const DUCK = 1;

const paddle = action('paddle', { keys: ['ArrowRight'] });
const current = option('current', { default: 0, live: true });

export function system(name, run, phase = 'rules') {
  return { name, phase, run };
}

const swim = (strength) =>
  system(
    'swim',
    (world) => {
      for (const duck of world.query(Duck, Velocity)) {
        world.columns(Velocity).x[duck] = strength * world.input(paddle) + world.option(current);
      }
    },
    'control',
  );

const hatch = system('hatch', (world) => {
  if (world.tick % 7 !== 0 && !world.pressed(paddle)) return;
  const chick = world.spawn(Position({ z: world.random() }), Velocity({ z: 0.5 }), Lifetime({ ticks: 20 }));
  for (const duck of world.query(Duck)) world.set(duck, Duck, { chick });
  const tally = world.resource(Tally);
  tally.ripples[tally.hatched++ % 4]++;
});

export function pond({ strength = 1, ...more } = {}) {
  const scene = {
    name: 'pond',
    actions: [paddle],
    options: [current],
    systems: [swim(strength), hatch],
    setup: (world) => void world.spawn(Duck(), Position(), Velocity()),
    ...more,
  };
  return { name: 'pond', scenes: [scene] };
}

export function catalogueOf(plugins = [pond()], declarations = [Duck, Tally, Position, Velocity, Lifetime]) {
  return { plugins, declarations, faults: [] };
}

export function rulesOf(plugins, declarations) {
  return rulesFor(catalogueOf(plugins, declarations), 'pond');
}

export function openPond(plugins, settings) {
  return new Game({ rules: rulesOf(plugins), seed: 5, options: { current: 0 }, ...settings });
}

/** The pond with one more plugin, `extra`, that has these systems. */
export function withExtra(...systems) {
  return [pond(), { name: 'extra', systems }];
}

/** Plays up to a tick, paddling in every other stretch of 13 ticks. Returns the hashes on the way, by tick. */
export function playTo(game, tick) {
  const hashes = [];
  hashes[game.world.tick] = hashOf(game);
  while (game.world.tick < tick) {
    game.step([{ paddle: Math.floor(game.world.tick / 13) % 2 }]);
    hashes[game.world.tick] = hashOf(game);
  }
  return hashes;
}

export function runAgain(game) {
  while (game.isInPast) game.stepAgain();
  return game;
}

export const hashOf = (game) => hashWorld(game.world);
export const duckX = (game) => game.world.get(DUCK, Position).x;

export function setDuck(field, value, component = 'Position') {
  return { kind: 'set', entity: DUCK, generation: 1, component, field, value };
}
