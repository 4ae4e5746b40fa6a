// What a player can press, and choose before a match.
import { action, option } from 'babylon-arcade';

export const left = action('left', { like: 'left', label: 'Turn left' });
export const right = action('right', { like: 'right', label: 'Turn right' });
export const thrust = action('thrust', { like: 'up', label: 'Thrust', pad: ['up', 'right-trigger'] });
export const fire = action('fire', { like: 'primary', label: 'Fire' });
// Not the stick's own "down": a thumb that turns the ship would jump by accident.
export const hyperspace = action('hyperspace', {
  like: 'secondary',
  label: 'Hyperspace',
  keys: ['ArrowDown', 'KeyS', 'KeyX'],
  seatKeys: [['KeyS'], ['ArrowDown']],
});

export const ACTIONS = [left, right, thrust, fire, hyperspace];

export const opponent = option('opponent', {
  label: 'Opponent',
  default: 'normal',
  choices: ['easy', 'normal', 'hard', 'human'],
});
export const sunStrength = option('sun', { label: "Sun's strength", default: 512, min: 0, max: 2048, step: 64 });
export const heavyTorpedoes = option('heavyTorpedoes', { label: 'Torpedoes feel gravity', default: false });
export const showPath = option('path', { label: 'Predicted path', default: false, live: true });

export const OPTIONS = [opponent, sunStrength, heavyTorpedoes, showPath];
