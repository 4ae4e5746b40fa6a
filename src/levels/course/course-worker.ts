import { InputError, messageOf } from '../../ecs/index.ts';
import { LevelError } from '../level-error.ts';
import type { Course } from './course.ts';
import { deriveCourse } from './derive-course.ts';

export interface CourseRequest {
  bytes: Uint8Array;
  scale: number | undefined;
}

/** An error loses its class and fields on the way out of a worker, so it travels as plain data. */
export type CourseReply =
  | { progress: number }
  | { course: Course }
  | { message: string; refused: boolean; place: LevelError['place'] | undefined };

const reply = (message: CourseReply) => postMessage(message);

addEventListener('message', async ({ data }: MessageEvent<CourseRequest>) => {
  try {
    reply({ course: await deriveCourse(data.bytes, data.scale, (progress) => reply({ progress })) });
  } catch (error) {
    const place = error instanceof LevelError ? error.place : undefined;
    reply({ message: messageOf(error), refused: error instanceof InputError, place });
  }
});
