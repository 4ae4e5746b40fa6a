import { InputError } from '../../ecs/errors.ts';
import { checkEven, type Row, type Tiles } from './rows.ts';

const MAX_HEADER_LINES = 20;

/** The lines up to the word `map`, where they give a width and a height. */
export function movingAiHeader(lines: Row[]): { width: number; height: number; lines: number } | undefined {
  const top = lines.slice(0, MAX_HEADER_LINES).map(({ text }) => text.trim().toLowerCase());
  const [width, height] = [/^width\s+(\d+)$/m, /^height\s+(\d+)$/m].map((size) =>
    Number(size.exec(top.join('\n'))?.[1]),
  );
  const length = top.lastIndexOf('map') + 1;
  return length > 0 && width > 0 && height > 0 ? { width, height, lines: length } : undefined;
}

/** A map of the Moving AI benchmarks. There, `G` and `S` are kinds of open ground, and no marks. */
export function readMovingAi(lines: Row[], header: { width: number; height: number; lines: number }): Tiles {
  const rows = lines.slice(header.lines).map(({ line, text }) => ({
    line,
    text: text
      .trim()
      .replace(/[^.GS]/g, '#')
      .replace(/[GS]/g, '.'),
  }));
  checkEven(rows.slice(0, header.height), header.width);
  const isCaption = ({ text }: Row) => text.length !== header.width;
  if (rows.length < header.height || !rows.slice(header.height).every(isCaption)) {
    throw new InputError(
      `The header gives a height of ${header.height}, but there are ${rows.length} rows up to line ` +
        `${lines.at(-1)?.line}. Add the missing rows, or correct the height.`,
    );
  }
  return { rows: rows.slice(0, header.height), tilesPerCell: 1 };
}
