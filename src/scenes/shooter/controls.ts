import { action } from 'babylon-arcade';

export const LEFT = action('left', { like: 'left', label: 'Left' });
export const RIGHT = action('right', { like: 'right', label: 'Right' });
export const UP = action('up', { like: 'up', label: 'Ahead' });
export const DOWN = action('down', { like: 'down', label: 'Back' });
export const FIRE = action('fire', { like: 'primary', label: 'Fire' });
export const BOMB = action('bomb', { like: 'secondary', label: 'Bomb' });
export const FOCUS = action('focus', {
  label: 'Focus',
  keys: ['ShiftLeft', 'ShiftRight', 'KeyC'],
  pad: ['x', 'right-trigger'],
});

export const ACTIONS = [LEFT, RIGHT, UP, DOWN, FIRE, FOCUS, BOMB];
