import type { ModelLook } from '../../ecs/looks/index.ts';
import type { PainterFactory } from '../painter.ts';

export const createPainter: PainterFactory<ModelLook> = () => ({ paint() {}, dispose() {} });
