import type { Scene } from '@babylonjs/core/scene.js';
import type { Entity } from '../../ecs/component.ts';
import type { SpriteLook } from '../../ecs/looks/index.ts';
import type { PaintContext, PainterFactory } from '../painter.ts';
import { Billboards } from './billboards.ts';
import { loadSheet } from './sheet.ts';
import { writeSprites } from './write.ts';

/** The entities of one look, in this frame. */
interface Lot {
  readonly look: SpriteLook;
  entities: readonly Entity[];
}

/** Each sheet's lots, lowest layer first. Looks that name one sheet share its draw call. */
const sheetsOf = new WeakMap<Scene, Map<string, Promise<Lot[]>>>();

export const createPainter: PainterFactory<SpriteLook> = async (look, context) => {
  const sheets = sheetsOf.get(context.scene) ?? new Map<string, Promise<Lot[]>>();
  sheetsOf.set(context.scene, sheets);
  const key = `${look.sprite.href} ${look.columns ?? 1} ${look.rows ?? 1}`;
  const sheet = sheets.get(key) ?? openSheet(look, context);
  sheets.set(key, sheet);

  const lots = await sheet;
  const lot: Lot = { look, entities: [] };
  lots.push(lot);
  lots.sort((a, b) => (a.look.layer ?? 0) - (b.look.layer ?? 0));
  return {
    paint(entities) {
      lot.entities = entities;
    },
    dispose: () => lots.splice(lots.indexOf(lot), 1),
  };
};

async function openSheet({ sprite, columns, rows }: SpriteLook, context: PaintContext): Promise<Lot[]> {
  const billboards = new Billboards(context.scene, await loadSheet(sprite, context.scene), columns, rows);
  const lots: Lot[] = [];
  context.scene.onBeforeRenderObservable.add(() => {
    const data = billboards.reserve(lots.reduce((sum, { entities }) => sum + entities.length, 0));
    let count = 0;
    for (const { look, entities } of lots) {
      writeSprites(data, count, look, entities, context);
      count += entities.length;
    }
    billboards.mesh.alphaIndex = lots.at(-1)?.look.layer ?? 0;
    billboards.show(count);
  });
  return lots;
}
