import { Look } from '../../components/look.ts';
import { Position } from '../../components/motion.ts';
import type { Entity } from '../../ecs/component.ts';
import type { SpriteLook } from '../../ecs/looks/index.ts';
import type { PaintContext } from '../painter.ts';
import { GLOWS, STRIDE, styleOf, TURNS } from './billboards.ts';

/** Writes one look's billboards from index `first` on. It runs for every bullet in every frame, so it makes no objects. */
export function writeSprites(
  data: Float32Array,
  first: number,
  { frames = [0], ticksPerFrame = 4, radius = 0.5, glow, turns }: SpriteLook,
  entities: readonly Entity[],
  { world, poses, isCalm }: PaintContext,
): void {
  const { x, y, z } = world.columns(Position);
  const { x: beforeX, y: beforeY, z: beforeZ } = poses.before;
  const { scale, tint, opacity, flash } = world.columns(Look);
  const { generation, born } = world.entities.slots;
  const radii = frames.map((_, i) => (typeof radius === 'number' ? radius : radius[i % radius.length]));
  const flags = (glow ? GLOWS : 0) | (turns ? TURNS : 0);
  const lag = 1 - poses.fraction;
  const mayFlash = !isCalm();

  for (let i = 0, at = first * STRIDE; i < entities.length; i++, at += STRIDE) {
    const entity = entities[i];
    const back = poses.generation[entity] === generation[entity] ? lag : 0;
    const frame = frames.length === 1 ? 0 : Math.floor((world.tick - born[entity]) / ticksPerFrame) % frames.length;
    data[at] = x[entity] + (beforeX[entity] - x[entity]) * back;
    data[at + 1] = y[entity] + (beforeY[entity] - y[entity]) * back;
    data[at + 2] = z[entity] + (beforeZ[entity] - z[entity]) * back;
    data[at + 3] = radii[frame] * scale[entity];
    data[at + 4] = frames[frame];
    data[at + 5] = turns ? poses.of(entity).angle : 0;
    data[at + 6] = tint[entity];
    data[at + 7] = flags | styleOf(opacity[entity], mayFlash ? flash[entity] : 0);
  }
}
