import { readCourse, seededRandom } from '../../../dist/index.js';
import { wallGeometry } from '../../../dist/render/painters/wall-geometry.js';
import { randomCoursePng } from '../../levels/draw.ts';
import { open } from '../game.ts';
import { row } from '../table.ts';
import { mediansOf, timeOf } from '../timing.ts';

/** A maze of `side` tiles each way, in which every cell opens to the north or to the west. */
function mazeFile(side) {
  const random = seededRandom(side);
  const rows = Array.from({ length: side }, () => Array(side).fill('#'));
  for (let z = 1; z < side - 1; z += 2) {
    for (let x = 1; x < side - 1; x += 2) {
      rows[z][x] = '.';
      if (z > 1 && (x === 1 || random() < 0.5)) rows[z - 1][x] = '.';
      else if (x > 1) rows[z][x - 1] = '.';
    }
  }
  return { name: 'maze.txt', bytes: new TextEncoder().encode(rows.map((tiles) => tiles.join('')).join('\n')) };
}

function readingCourse(width, height) {
  const bytes = randomCoursePng(1, { width, height });
  return () => timeOf(() => readCourse(bytes));
}

function loadingMaze(side) {
  const level = mazeFile(side);
  return () =>
    timeOf(async () => {
      const { world, rules } = await open({ scene: 'maze', level });
      wallGeometry(
        Object.values(rules.looks)
          .find(({ walls }) => walls)
          .walls(world),
      );
    });
}

export async function measure() {
  const times = await mediansOf(
    {
      course: readingCourse(1920, 1080),
      largeCourse: readingCourse(6072, 3415),
      smallMaze: loadingMaze(162),
      maze: loadingMaze(512),
      largestMaze: loadingMaze(1025),
    },
    5,
  );
  return [
    row('Reading a course of 1920 × 1080 pixels', times.course, 'ms', ['<', 1000]),
    row('… of ten times the pixels', times.largeCourse / times.course, '× the time', ['≤', 13]),
    row('Loading a maze of 512 × 512, with its walls’ mesh', times.maze, 'ms', ['<', 1000]),
    row('… against a tenth of the tiles', times.maze / times.smallMaze, '× the time'),
    row('… of 1,025 × 1,025, the largest', times.largestMaze, 'ms'),
  ];
}
