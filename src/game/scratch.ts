import { GameWorld } from '../ecs/game-world.ts';
import { Keyframes } from './keyframes.ts';
import { type Probe, Timeline } from './timeline.ts';

/** An empty world that can hold any of this world's snapshots. */
export function scratchWorld(like: GameWorld): GameWorld {
  return new GameWorld({ capacity: like.entities.slots.capacity, level: like.level() });
}

/** A copy of a timeline in a scratch world, at the last keyframe up to `tick`. Running it leaves the game alone. */
export function scratchTimeline(
  { journal, keyframes, rules }: Timeline,
  world: GameWorld,
  tick: number,
  probes: Iterable<Probe> = [],
): Timeline {
  const needed = keyframes.all.slice(keyframes.all.indexOf(keyframes.at(tick)));
  return new Timeline(world, rules, { probes }, { journal: journal.copy(), keyframes: new Keyframes(needed) });
}
