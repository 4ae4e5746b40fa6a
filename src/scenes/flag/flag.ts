import {
  type ClothLook,
  component,
  DEGREE,
  Heading,
  Hum,
  Look,
  type OptionReader,
  Position,
  type System,
  TICKS_PER_SECOND,
  Wave,
  type World,
} from 'babylon-arcade';
import { height, mode, speed, spin, wind } from './controls.ts';

/** The classic sheet's side, in units and in vertices. */
export const CLASSIC_SIZE = 5;
export const CLASSIC_GRID = 45;

export const FLAG_SIZE = [3.6, 2.4] as const;
const FLAG_GRID = [66, 44] as const;

export const LOOKS = {
  'flag.pole': {
    cloth: new URL('../../../assets/flag/emblem.png', import.meta.url),
    size: FLAG_SIZE,
    grid: FLAG_GRID,
  },
  'flag.classic': {
    cloth: new URL('../../../assets/flag/emblem-square.png', import.meta.url),
    size: [CLASSIC_SIZE, CLASSIC_SIZE],
    grid: [CLASSIC_GRID, CLASSIC_GRID],
    unlit: true,
  },
} as const satisfies Record<string, ClothLook>;

/** A tag for the cloth that the controls act on. */
export const Flag = component('flag.Flag');

export function isOnPole(options: OptionReader): boolean {
  return options.option(mode) === 'pole';
}

export function lookName(options: OptionReader): keyof typeof LOOKS {
  return `flag.${options.option(mode)}`;
}

/** Radians a tick. */
export function spinRate(options: OptionReader): number {
  return (options.option(spin) * DEGREE) / TICKS_PER_SECOND;
}

export function spawnFlag(world: World): void {
  world.spawn(
    Flag(),
    Position(),
    Heading(),
    Look({ name: lookName(world) }),
    Hum({ name: 'flag.wind', volume: 0 }),
    Wave({
      speed: world.option(speed),
      amplitude: world.option(height),
      wind: world.option(wind),
      pinned: Number(isOnPole(world)),
    }),
  );
}

export const tuneWave: System = {
  name: 'tune-wave',
  phase: 'control',
  run(world) {
    for (const flag of world.query(Flag, Wave)) {
      world.set(flag, Wave, { speed: world.option(speed), amplitude: world.option(height) });
    }
  },
};

export const spinFlag: System = {
  name: 'spin',
  phase: 'move',
  run(world) {
    const { angle } = world.columns(Heading);
    for (const flag of world.query(Flag, Heading)) angle[flag] += spinRate(world);
  },
};
