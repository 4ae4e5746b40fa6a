import type { LookDefinition } from '../ecs/looks/index.ts';
import type { PaintContext, Painter } from './painter.ts';

/** Each kind's code is fetched only by a scene that uses it. */
export async function painterFor(look: LookDefinition, context: PaintContext): Promise<Painter> {
  if ('shape' in look) return (await import('./shapes.ts')).createPainter(look, context);
  if ('sprite' in look) return (await import('./sprites/index.ts')).createPainter(look, context);
  if ('model' in look) return (await import('./model/index.ts')).createPainter(look, context);
  if ('walls' in look) return (await import('./walls/index.ts')).createPainter(look, context);
  return (await import('./cloth/index.ts')).createPainter(look, context);
}
