import { option, type ReadonlyWorld } from 'babylon-arcade';

export const DIFFICULTY = option('difficulty', {
  label: 'Difficulty',
  default: 'normal',
  choices: ['easy', 'normal', 'hard'],
});

/** `safeStart` is ticks. `bulletSpeed`, `reload` and `divers` multiply the numbers that the enemies and stages give. */
const SETTINGS = {
  easy: { lives: 5, bombs: 3, safeStart: 180, bulletSpeed: 0.7, reload: 1.5, divers: 0.5 },
  normal: { lives: 3, bombs: 3, safeStart: 0, bulletSpeed: 1, reload: 1, divers: 1 },
  hard: { lives: 3, bombs: 2, safeStart: 0, bulletSpeed: 1.2, reload: 0.7, divers: 1.4 },
};

export function difficultyOf(world: ReadonlyWorld) {
  return SETTINGS[world.option(DIFFICULTY)];
}
