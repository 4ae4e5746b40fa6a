import { Burst, event, Position, Sound, type System, TICKS_PER_SECOND } from 'babylon-arcade';
import { flare } from '../controls.ts';
import { Attempt, Hunter } from '../state.ts';
import { distanceTo } from './hunter.ts';
import { activePlayer } from './phase.ts';

/** Tiles. */
const FLARE_RANGE = 3.5;
export const STUN_TICKS = 4 * TICKS_PER_SECOND;
export const RECHARGE_TICKS = 20 * TICKS_PER_SECOND;

export const Flared = event('maze.Flared');

/** A flare of the lantern stuns the hunters that are near. */
export const flareLantern: System = {
  name: 'flare-lantern',
  phase: 'control',
  run(world) {
    if (activePlayer(world) === undefined) return;
    const attempt = world.resource(Attempt);
    if (attempt.recharge > 0) {
      attempt.recharge--;
      if (attempt.recharge === 0) world.emit(Sound({ name: 'maze.recharged' }));
      else if (world.pressed(flare)) world.emit(Sound({ name: 'maze.fizzle' }));
      return;
    }
    if (!world.pressed(flare)) return;

    attempt.recharge = RECHARGE_TICKS;
    world.emit(Flared());
    world.emit(Sound({ name: 'maze.flare' }));
    for (const hunter of world.query(Hunter, Position)) {
      if (distanceTo(world, hunter) > FLARE_RANGE) continue;
      world.set(hunter, Hunter, { rest: STUN_TICKS, chasing: 0 });
      world.emit(Burst({ ...world.get(hunter, Position), count: 40, size: 0.015, speed: 0.025, ticks: 45 }));
    }
  },
};
