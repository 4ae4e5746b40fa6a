import { linesOf } from '../file.ts';
import { buildCourse } from './build-course.ts';
import { sketchCircuit } from './circuit.ts';
import type { Course } from './course.ts';

/** All the work of reading a course, in the calling thread. */
export function deriveCourse(bytes: Uint8Array, scale: number | undefined, progress: (done: number) => void): Course {
  const course = buildCourse(sketchCircuit(linesOf(bytes)), scale);
  progress(1);
  return course;
}
