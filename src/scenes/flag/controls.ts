import { action, DEGREE, type OptionReader, option, TICKS_PER_SECOND } from 'babylon-arcade';

export const mode = option('mode', { label: 'Mode', default: 'pole', choices: ['pole', 'classic'] });
export const speed = option('speed', { label: 'Speed', default: 1, min: 0.25, max: 3, step: 0.05, live: true });
export const height = option('height', { label: 'Wave height', default: 1, min: 0, max: 2, step: 0.05, live: true });
export const wind = option('wind', { label: 'Wind', default: 0.7, min: 0, max: 1, step: 0.05, live: true });
/** Degrees a second. */
export const spin = option('spin', { label: 'Spin', default: 0, min: -180, max: 180, step: 5, live: true });
export const zoom = option('zoom', { label: 'Zoom', default: 1, min: 0.4, max: 1.6, step: 0.05, live: true });

export const OPTIONS = [mode, speed, height, wind, spin, zoom];

// On a touch screen, dragging does the stick's work.
export const left = action('left', { like: 'left', label: 'Orbit left', touch: 'none' });
export const right = action('right', { like: 'right', label: 'Orbit right', touch: 'none' });
export const up = action('up', { like: 'up', label: 'Orbit up', touch: 'none' });
export const down = action('down', { like: 'down', label: 'Orbit down', touch: 'none' });
export const dragX = action('drag-x', { label: 'Orbit', pointer: 'x', touch: 'none' });
export const dragY = action('drag-y', { label: 'Orbit', pointer: 'y', touch: 'none' });
export const gust = action('gust', { like: 'primary', label: 'Gust' });

export const ACTIONS = [left, right, up, down, dragX, dragY, gust];

export function isOnPole(options: OptionReader): boolean {
  return options.option(mode) === 'pole';
}

/** Radians a tick. */
export function spinRate(options: OptionReader): number {
  return (options.option(spin) * DEGREE) / TICKS_PER_SECOND;
}
