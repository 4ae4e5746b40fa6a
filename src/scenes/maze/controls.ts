import { action, option } from 'babylon-arcade';
import { LEVEL_COUNT } from './level/generate.ts';

export const up = action('up', { like: 'up', label: 'Walk' });
export const down = action('down', { like: 'down', label: 'Walk back' });
export const left = action('left', {
  like: 'left',
  label: 'Turn left',
  keys: ['ArrowLeft', 'KeyQ'],
  pad: ['look-left'],
});
export const right = action('right', {
  like: 'right',
  label: 'Turn right',
  keys: ['ArrowRight', 'KeyE'],
  pad: ['look-right'],
});
export const strafeLeft = action('strafe-left', { label: 'Step left', keys: ['KeyA'], pad: ['left'], touch: 'none' });
export const strafeRight = action('strafe-right', {
  label: 'Step right',
  keys: ['KeyD'],
  pad: ['right'],
  touch: 'none',
});
export const look = action('look', { label: 'Look around', pointer: 'x', touch: 'none' });
export const flare = action('flare', { like: 'primary', label: 'Flare' });
export const hint = action('hint', { like: 'secondary', label: 'Hint', keys: ['KeyH', 'KeyX'] });

export const actions = [up, down, left, right, strafeLeft, strafeRight, look, flare, hint];

/** Degrees from the top of the picture to its bottom. */
export const fieldOfView = option('fov', {
  label: 'Field of view',
  default: 70,
  min: 50,
  max: 100,
  step: 1,
  live: true,
});
export const sensitivity = option('sensitivity', {
  label: 'Look speed',
  default: 1,
  min: 0.2,
  max: 3,
  step: 0.1,
  live: true,
});
export const firstLevel = option('start', {
  label: 'Start at level',
  default: 1,
  min: 1,
  max: LEVEL_COUNT,
  step: 1,
  builtInOnly: true,
});

export const options = [firstLevel, fieldOfView, sensitivity];
