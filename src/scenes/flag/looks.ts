import type { ClothLook, OptionReader } from 'babylon-arcade';
import { mode } from './controls.ts';

/** The classic sheet's side, in units and in vertices. */
export const CLASSIC_SIZE = 5;
export const CLASSIC_GRID = 45;

export const FLAG_SIZE = [3.6, 2.4] as const;

export const LOOKS = {
  'flag.pole': {
    cloth: new URL('../../../assets/flag/emblem.png', import.meta.url),
    size: FLAG_SIZE,
    grid: [66, 44],
  },
  'flag.classic': {
    cloth: new URL('../../../assets/flag/emblem-square.png', import.meta.url),
    size: [CLASSIC_SIZE, CLASSIC_SIZE],
    grid: [CLASSIC_GRID, CLASSIC_GRID],
    unlit: true,
  },
} as const satisfies Record<string, ClothLook>;

export function lookName(options: OptionReader): keyof typeof LOOKS {
  return `flag.${options.option(mode)}`;
}
