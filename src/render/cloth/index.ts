import type { ClothLook } from '../../ecs/looks/index.ts';
import type { PainterFactory } from '../painter.ts';

export const createPainter: PainterFactory<ClothLook> = () => ({ paint() {}, dispose() {} });
