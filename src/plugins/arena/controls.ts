import { action } from 'babylon-arcade';

export const left = action('left', { label: 'Left', like: 'left' });
export const right = action('right', { label: 'Right', like: 'right' });
export const up = action('up', { label: 'Up', like: 'up' });
export const down = action('down', { label: 'Down', like: 'down' });
export const aim = action('aim', { label: 'Aim', pointer: 'ground' });
// A tilted aiming stick on a touch screen counts as Mouse0, so firing needs no button there.
export const fire = action('fire', { label: 'Fire', keys: ['Mouse0', 'KeyZ'], pad: ['right-trigger'], touch: 'none' });
export const dash = action('dash', {
  label: 'Dash',
  keys: ['Space', 'Mouse2'],
  pad: ['left-trigger', 'a'],
  touch: 'button',
});
