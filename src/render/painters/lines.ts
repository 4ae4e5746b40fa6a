import { type Entity, seededRandom } from '../../ecs/index.ts';
import type { Line, LinesLook, LookStyle } from '../../plugin/index.ts';
import { mixColors } from '../view/colors.ts';
import type { Placement } from '../view/face-builder.ts';
import { LineBatch } from '../view/line-batch.ts';
import type { PainterFactory } from './context.ts';

const TICKS_PER_AFTERIMAGE = 5;
/** The share of its line's brightness that an afterimage begins with. */
const AFTERIMAGE_SHARE = 0.18;

interface Afterimage {
  readonly line: Line;
  readonly placement: Placement;
  readonly time: number;
}

export const createPainter: PainterFactory<LinesLook> = async ({ lines, wrap }, context) => {
  const { scene, world, poseOf, styleOf } = context;
  const batch = await context.batch(`lines ${wrap}`, () => new LineBatch(scene, wrap));
  let afterimages: Afterimage[] = [];

  function linesOf(entity: Entity, time: number): readonly Line[] {
    if (typeof lines !== 'function') return lines;
    return lines(world, entity, { time, random: seededRandom(context.reducedMotion ? 0 : time, entity) });
  }

  return {
    paint(entities, { fraction, elapsed, jumped }) {
      const time = world.tick - 1 + fraction;
      const leavesAfterimage = time % TICKS_PER_AFTERIMAGE < elapsed;
      afterimages = jumped ? [] : afterimages.filter((each) => time - each.time < (each.line.afterglow ?? 0));

      for (const entity of entities) {
        const { angle, ...place } = poseOf(entity);
        const style = styleOf(entity);
        const placement = { ...place, heading: angle, scale: style.scale };
        for (const each of style.scale === 0 ? [] : linesOf(entity, time)) {
          const line = styled(each, style);
          batch.draw(line, placement);
          if (leavesAfterimage && line.afterglow) afterimages.push({ line, placement, time });
        }
      }
      for (const { line, placement, time: left } of afterimages) {
        const fade = 1 - (time - left) / (line.afterglow ?? 1);
        batch.draw({ ...line, brightness: (line.brightness ?? 1) * AFTERIMAGE_SHARE * fade * fade }, placement);
      }
    },
  };
};

function styled({ color = 0xffffff, brightness = 1, ...line }: Line, { tint, opacity, flash }: LookStyle): Line {
  const tinted = (shift: number) => Math.round((((color >> shift) & 0xff) * ((tint >> shift) & 0xff)) / 0xff) << shift;
  return {
    ...line,
    color: mixColors(tinted(16) | tinted(8) | tinted(0), 0xffffff, flash),
    brightness: brightness * opacity,
  };
}
