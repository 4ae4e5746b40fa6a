import type { HudItem, HudRecords } from '../ecs/hud.ts';
import type { Game } from './game.ts';

/** What the scene and its mods show now. */
export function hudOf(game: Game, records: HudRecords): HudItem[] {
  return game.rules.contributions.flatMap(
    ({ plugin, contribution }) => game.attempt(plugin, 'hud', () => contribution.hud?.(game.world, records)) ?? [],
  );
}
