import { Label } from '../../../components/index.ts';
import type { TextLook } from '../../../plugin/index.ts';
import { tinted } from '../../view/colors.ts';
import type { PainterFactory } from '../context.ts';
import { TextBatch } from './batch.ts';
import { loadFont } from './page.ts';

const MOST_LINES = 8;
const MOST_LETTERS_A_LINE = 80;

export const createPainter: PainterFactory<TextLook> = async (look, context) => {
  const { scene, world, poseOf, styleOf } = context;
  const { size = 0.5, color = 0xffffff, onTop = false } = look;
  await loadFont();
  const batch = await context.batch(`text ${onTop}`, () => new TextBatch(scene, onTop));

  return {
    paint(entities) {
      for (const entity of entities) {
        const style = styleOf(entity);
        if (style.scale === 0 || style.opacity <= 0) continue;
        const text = world.has(entity, Label) ? world.columns(Label).text[entity] : look.text;
        const lines = text.split(/\r?\n/, MOST_LINES);
        const shared = {
          pose: poseOf(entity),
          height: size * style.scale,
          color: tinted(color, style),
          opacity: Math.min(style.opacity, 1),
        };
        for (const [row, line] of lines.entries()) {
          if (line !== '') batch.add({ ...shared, text: shortened(line), rise: (lines.length - 1) / 2 - row });
        }
      }
    },
  };
};

function shortened(line: string): string {
  if (line.length <= MOST_LETTERS_A_LINE) return line;
  // A letter may take two places in a string.
  const letters = [...line.slice(0, 2 * MOST_LETTERS_A_LINE + 1)];
  return letters.length > MOST_LETTERS_A_LINE ? `${letters.slice(0, MOST_LETTERS_A_LINE).join('')}…` : line;
}
