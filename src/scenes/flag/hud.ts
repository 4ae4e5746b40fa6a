import { type HudItem, type ReadonlyWorld, Wave } from 'babylon-arcade';
import { Flag } from './components.ts';

const KNOTS_IN_FULL_WIND = 30;
/** Beaufort's names for winds, each with the knots at which it begins. */
const BEAUFORT = [
  { knots: 28, name: 'Near gale' },
  { knots: 22, name: 'Strong breeze' },
  { knots: 17, name: 'Fresh breeze' },
  { knots: 11, name: 'Moderate breeze' },
  { knots: 7, name: 'Gentle breeze' },
  { knots: 4, name: 'Light breeze' },
  { knots: 1, name: 'Light air' },
];

export function hud(world: ReadonlyWorld): HudItem[] {
  const flag = world.find(Flag, Wave);
  if (flag === undefined) return [];
  const { wind, speed, pinned } = world.get(flag, Wave);
  if (!pinned) return [{ label: 'Columns a tick', value: speed.toFixed(2) }];
  const knots = Math.round(wind * KNOTS_IN_FULL_WIND);
  const label = BEAUFORT.find((force) => knots >= force.knots)?.name ?? 'Calm';
  return [{ label, value: knots, unit: 'knots', bar: wind }];
}
