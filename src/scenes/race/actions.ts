import { action } from 'babylon-arcade';

export const left = action('left', { like: 'left', label: 'Steer left' });
export const right = action('right', { like: 'right', label: 'Steer right' });
export const accelerate = action('accelerate', {
  like: 'up',
  label: 'Go',
  pad: ['right-trigger', 'a'],
  touch: 'button',
});
export const brake = action('brake', { like: 'down', label: 'Brake', pad: ['left-trigger', 'x'], touch: 'button' });
export const respawn = action('respawn', { like: 'secondary', label: 'Respawn' });
