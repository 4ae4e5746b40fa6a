import type { WallsLook } from '../../ecs/looks/index.ts';
import type { PainterFactory } from '../painter.ts';

export const createPainter: PainterFactory<WallsLook> = () => ({ paint() {}, dispose() {} });
