import { InputError } from '../../ecs/index.ts';
import { adviceFor, checkFileSize, formatOf, holdsCourses, levelKind } from '../file.ts';
import { LevelError } from '../level-error.ts';
import type { Course } from './course.ts';
import type { CourseReply, CourseRequest } from './course-worker.ts';

/** What `readCourse` takes beside the bytes. */
export interface ReadCourseOptions {
  /** Units for each pixel, metre or SVG unit. By default, whatever makes the road about 15.6 units wide. */
  scale?: number;
  /** Called as the work goes on, with the share that is done, from 0 to 1. */
  progress?: (done: number) => void;
}

function checkFormat(bytes: Uint8Array): void {
  const format = formatOf(bytes);
  const advice = adviceFor(format, 'A course is a PNG or JPEG picture, or an SVG, GeoJSON, GPX, KML or CSV file.');
  if (levelKind(bytes) === 'maze') throw new InputError(`This file is a maze, not a course. Open it in the maze.`);
  if (format !== 'text' && !holdsCourses(format))
    throw new InputError(`This ${format} file holds no course. ${advice}`);
}

function deriveInWorker(request: CourseRequest, progress: (done: number) => void): Promise<Course> {
  const worker = new Worker(new URL('./course-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Course>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<CourseReply>) => {
      if ('progress' in data) progress(data.progress);
      else if ('course' in data) resolve(data.course);
      else if (data.place) reject(new LevelError(data.message, data.place));
      else reject(data.refused ? new InputError(data.message) : new Error(data.message));
    };
    worker.onerror = (event) => reject(new Error(event.message || 'The course reader could not be loaded.'));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/**
 * Reads a course from a picture of a loop (PNG, JPEG or SVG), a map (GeoJSON, GPX, KML or TCX) or a circuit's CSV. In a
 * browser the work is done in a worker. Rejects with an `InputError` that says what to mend: a `LevelError` where a
 * spot of the picture is at fault.
 */
export async function readCourse(bytes: Uint8Array, options: ReadCourseOptions = {}): Promise<Course> {
  const { scale, progress = () => {} } = options;
  checkFileSize(bytes);
  checkFormat(bytes);
  progress(0);
  if (typeof Worker !== 'undefined') return deriveInWorker({ bytes, scale }, progress);
  const { deriveCourse } = await import('./derive-course.ts');
  return deriveCourse(bytes, scale, progress);
}
