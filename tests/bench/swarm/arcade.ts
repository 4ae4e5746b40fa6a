// The example plugin in a whole game: journal, keyframes and events included.
import { open as openGame } from '../game.ts';

export async function open(bullets) {
  const game = await openGame({ scene: 'swarm', options: { bullets } });
  return { world: game.world, step: () => game.step(), hits: () => game.status().hits };
}
