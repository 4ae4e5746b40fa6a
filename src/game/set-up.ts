import { InputError, messageOf } from '../ecs/errors.ts';
import { findNaN } from '../ecs/find-nan.ts';
import type { GameWorld } from '../ecs/game-world.ts';
import type { FaultLog } from './faults.ts';
import type { Rules } from './rules.ts';

/** Fills an empty world. A mod whose setup fails is undone and reported; without the scene's own, there is no game. */
export function setUp(world: GameWorld, { scene, contributions }: Rules, faults: FaultLog): void {
  for (const { plugin, contribution } of contributions) {
    if (!contribution.setup) continue;
    const before = world.snapshot();
    try {
      contribution.setup(world);
      const spoiled = findNaN(world);
      if (spoiled) throw new Error(`${spoiled} is NaN.`);
    } catch (error) {
      if (contribution === scene) {
        throw new InputError(`The scene "${scene.name}" could not start: ${messageOf(error)}`, { cause: error });
      }
      faults.add(plugin.name, 'setup', 0, error);
      world.restore(before);
    }
  }
}
