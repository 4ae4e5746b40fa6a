import { lerp } from '../../ecs/index.ts';
import { formatOf, linesOf } from '../file.ts';
import { decodePicture } from '../picture/decode.ts';
import { sketchPicture } from '../picture/sketch-picture.ts';
import { buildCourse, type Sketch } from './build-course.ts';
import type { Course } from './course.ts';

/** The share of the work that is done after each stage. */
const STARTED = 0.1;
const DECODED = 0.45;
const SKETCHED = 0.85;
/** How many guesses a picture takes is not known ahead, so each covers this share of the rest of its stage. */
const GUESS_SHARE = 0.25;

type Progress = (done: number) => void;

/** The built-in courses are PNG files, so the libraries for the other formats are loaded only when one is needed. */
async function sketchFile(bytes: Uint8Array, progress: Progress): Promise<Sketch> {
  const format = formatOf(bytes);
  if (format === 'text') return (await import('./circuit.ts')).sketchCircuit(linesOf(bytes));
  if (format === 'SVG') return (await import('../svg/sketch-svg.ts')).sketchSvg(bytes);
  if (format !== 'PNG' && format !== 'JPEG') return (await import('../map/read-map.ts')).readMap(bytes, format);
  const picture = await decodePicture(bytes);
  let done = DECODED;
  progress(done);
  return sketchPicture(picture, () => {
    done = lerp(done, SKETCHED, GUESS_SHARE);
    progress(done);
  });
}

/** All the work of reading a course, in the calling thread. */
export async function deriveCourse(bytes: Uint8Array, scale: number | undefined, progress: Progress): Promise<Course> {
  progress(STARTED);
  const sketch = await sketchFile(bytes, progress);
  progress(SKETCHED);
  const course = buildCourse(sketch, scale);
  progress(1);
  return course;
}
