import { InputError } from '../ecs/index.ts';

/** A level that is refused for a fault at one spot of its picture. */
export class LevelError extends InputError {
  /** Where the fault is, as fractions of the picture's width and height, from its top left corner. */
  readonly place: { x: number; y: number };

  constructor(message: string, place: { x: number; y: number }) {
    super(message);
    this.place = place;
  }
}
