import { InputError } from '../ecs/index.ts';
import { readCourse } from './course/read-course.ts';
import { adviceFor, checkFileSize, formatOf, levelKind } from './file.ts';
import { mazeDistances } from './maze/maze.ts';
import { readMaze } from './maze/read-maze.ts';

/** A level's measures, in the file's own pixels, metres, SVG units or cells. */
export type LevelDescription =
  | { kind: 'course'; length: number; width: number; crossings: number; notes?: readonly string[] }
  | { kind: 'maze'; columns: number; rows: number; moves: number };

const FORMATS =
  'A course is a PNG or JPEG picture, or an SVG, GeoJSON, GPX, KML or CSV file. ' +
  'A maze is such a picture, or text: a grid of # and ., rows of 0 and 1, micromouse text or a .map.';

const toHundredths = (value: number) => Math.round(value * 100) / 100;

/** Reads a level of either kind, and measures it. */
export async function describeLevel(bytes: Uint8Array): Promise<LevelDescription> {
  checkFileSize(bytes);
  const kind = levelKind(bytes);
  if (kind === 'course') {
    const { length, width, scale, crossings = [], notes } = await readCourse(bytes);
    return {
      kind,
      length: toHundredths(length / scale),
      width: toHundredths(width / scale),
      crossings: crossings.length,
      notes,
    };
  }
  if (kind === 'maze') {
    const maze = await readMaze(bytes);
    const moves = mazeDistances(maze, maze.goals)[maze.start] / maze.tilesPerCell;
    return { kind, columns: maze.cellColumns, rows: maze.cellRows, moves };
  }
  const format = formatOf(bytes);
  throw new InputError(`This ${format} file is in no level format. ${adviceFor(format, FORMATS)}`);
}
