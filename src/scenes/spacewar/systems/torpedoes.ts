import { Heading, Position, Sound, Velocity, type World } from 'babylon-arcade';
import { spawnTorpedo } from '../blueprints.ts';
import { Helm, Launcher, Ship, WEDGE } from '../components.ts';

export const RELOAD_TICKS = 28;
const NEEDLE_PITCH = 1.3;

export function fireTorpedoes(world: World): void {
  const { torpedoes, reload } = world.columns(Launcher);
  for (const ship of world.query(Ship, Helm, Launcher, Position, Velocity, Heading)) {
    if (reload[ship] > 0) reload[ship]--;
    if (reload[ship] > 0 || !world.get(ship, Helm).fire) continue;

    reload[ship] = RELOAD_TICKS;
    if (torpedoes[ship] > 0) {
      torpedoes[ship]--;
      spawnTorpedo(world, ship);
      world.emit(Sound({ name: 'spacewar.fire', pitch: world.get(ship, Ship).side === WEDGE ? 1 : NEEDLE_PITCH }));
    } else {
      world.emit(Sound({ name: 'spacewar.empty' }));
    }
  }
}
