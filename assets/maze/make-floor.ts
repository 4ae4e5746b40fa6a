// Makes the flagstones of the maze's floor, two tiles each way.
// Run `npm run ts assets/maze/make-floor.ts` to write floor.jpg.
import { lay, mossy, save, weathered } from '../walls/masonry.ts';

const PERIOD = 2;

const flagstones = lay(PERIOD, [
  [0.26, 6],
  [0.21, 8],
  [0.3, 5],
  [0.23, 7],
  [0.28, 6],
  [0.2, 8],
  [0.29, 5],
  [0.23, 7],
]);

save(new URL('floor.jpg', import.meta.url), PERIOD, PERIOD, (point) =>
  mossy(point, weathered(point, flagstones(point)), 0.3),
);
