import type { Action } from '../../ecs/action.ts';
import { changeSettings, settings } from '../saves/settings.ts';
import type { Seat } from './device.ts';

function slotOf({ name }: Action, { seat, seats }: Seat): string {
  return seats > 1 ? `${name}@${seat}` : name;
}

/** The physical keys of an action: the player's own, or else the scene's. */
export function keysOf(action: Action, seat: Seat): readonly string[] {
  const own = settings.value.keys[seat.scene]?.[slotOf(action, seat)];
  if (Array.isArray(own)) return own;
  if (seat.seats === 1) return action.keys;
  return action.seatKeys[seat.seat] ?? (seat.seat === 0 ? action.keys : []);
}

/** Makes a key the action's only one, and takes it from any other action or seat that had it. */
export function bindKey(code: string, target: Action, seat: Seat, actions: readonly Action[]): void {
  const changed: Record<string, string[]> = {};
  for (let each = 0; each < seat.seats; each++) {
    for (const action of actions) {
      const other = { ...seat, seat: each };
      const keys = keysOf(action, other);
      if (keys.includes(code)) changed[slotOf(action, other)] = keys.filter((key) => key !== code);
    }
  }
  changed[slotOf(target, seat)] = [code];
  changeSettings(({ keys }) => ({ keys: { ...keys, [seat.scene]: { ...keys[seat.scene], ...changed } } }));
}

export function resetKeys(scene: string): void {
  changeSettings(({ keys: { [scene]: _, ...keys } }) => ({ keys }));
}
