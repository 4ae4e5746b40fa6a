import { Renderer } from '../render/renderer.ts';
import { canvas } from './elements.ts';
import { quality } from './quality.ts';

let made: Renderer | undefined;

/** The page's one renderer. The first call throws an `InputError` in a browser without WebGL2. */
export function renderer(): Renderer {
  made ??= new Renderer(canvas, quality.value);
  return made;
}
