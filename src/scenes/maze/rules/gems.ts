import { Burst, Hit, kill, Player, Position, Score, Sound, type System } from 'babylon-arcade';
import { GEM_COLOR } from '../looks.ts';
import { Attempt, Gem, Run } from '../state.ts';

/** Each gem of a level rings this much higher than the last, up to an octave. */
const PITCH_PER_GEM = 0.06;

/** A gem gives its points, and recharges the lantern. */
export const collectGems: System = {
  name: 'collect-gems',
  phase: 'rules',
  run(world) {
    for (const { entity: player, other: gem } of world.events(Hit)) {
      if (!world.has(player, Player) || !world.has(gem, Gem)) continue;
      const { points } = world.columns(Score);
      const attempt = world.resource(Attempt);
      points[player] += points[gem];
      world.emit(Sound({ name: 'maze.gem', pitch: Math.min(2, 1 + attempt.gems * PITCH_PER_GEM) }));
      world.emit(Burst({ ...world.get(gem, Position), count: 28, size: 0.012, speed: 0.018, color: GEM_COLOR }));
      attempt.gems++;
      attempt.recharge = 0;
      world.resource(Run).gems++;
      kill(world, gem);
    }
  },
};
