import { event } from '../ecs/index.ts';

/**
 * Offers a value to one of the scene's saved tables, which keeps its ten best. With the `unit` `points` the highest is
 * best, and with `ticks`, a time, the lowest. `table` is its key for ever, and `title` its heading on screen.
 * Nothing is saved from a game that the autopilot played, or that was edited, rewound or replayed.
 */
export const HighScore = event('arcade.HighScore', {
  table: 'score',
  title: 'High scores',
  value: 0,
  unit: 'points' as 'points' | 'ticks',
});
