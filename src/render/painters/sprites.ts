import { Constants } from '@babylonjs/core/Engines/constants.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Position } from '../../components/index.ts';
import type { Entity } from '../../ecs/index.ts';
import type { SpriteLook } from '../../plugin/index.ts';
import { loadBitmap } from '../assets.ts';
import { billboardBatch, GLOWS, packStyle, STRIDE, TURNS } from '../billboards.ts';
import type { QuadBatch } from '../view/quad-batch.ts';
import type { PainterFactory, RenderContext } from './context.ts';
import '@babylonjs/core/Engines/Extensions/engine.dynamicTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** Looks that name one sheet share its draw call. */
export const createPainter: PainterFactory<SpriteLook> = async (look, context) => {
  const { sprite, columns = 1, rows = 1, layer = 0 } = look;
  const batch = await context.batch(`${sprite.href} ${columns} ${rows}`, async () => {
    const sheet = billboardBatch(context.scene, await loadSheet(sprite, context.scene), columns, rows);
    sheet.mesh.alphaIndex = -Infinity;
    return sheet;
  });
  batch.mesh.alphaIndex = Math.max(batch.mesh.alphaIndex, layer);
  return { paint: (entities) => addSprites(batch, look, entities, context) };
};

/** v = 0 is its top. Babylon's `DynamicTexture` would forget its pixels on a restored context. */
async function loadSheet(url: URL, scene: Scene): Promise<BaseTexture> {
  const image = await loadBitmap(url);
  // The game may have ended meanwhile, and nothing would then dispose of the pixels.
  if (scene.isDisposed) return new BaseTexture(null);

  const engine = scene.getEngine();
  const pixels = engine.createDynamicTexture(image.width, image.height, true, Constants.TEXTURE_TRILINEAR_SAMPLINGMODE);
  engine.updateDynamicTexture(pixels, image, false, true);
  return new BaseTexture(scene, pixels);
}

/** It runs for every bullet in every frame, so it makes no objects. */
function addSprites(
  batch: QuadBatch,
  { frames = [0], ticksPerFrame = 4, radius = 0.5, glow, turns }: SpriteLook,
  entities: readonly Entity[],
  { world, poses, styles }: RenderContext,
): void {
  const first = batch.reserve(entities.length);
  const { data } = batch;
  const { x, y, z } = world.columns(Position);
  const { x: beforeX, y: beforeY, z: beforeZ } = poses.before;
  const { scale, tint, opacity, flash } = styles;
  const { generation, born } = world.entities.slots;
  const radii = frames.map((_, i) => (typeof radius === 'number' ? radius : radius[i % radius.length]));
  const flags = (glow ? GLOWS : 0) | (turns ? TURNS : 0);
  const lag = 1 - poses.fraction;

  for (let i = 0, at = first; i < entities.length; i++, at += STRIDE) {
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
    data[at + 7] = flags | packStyle(opacity[entity], flash[entity]);
  }
}
