import { checkCharacters, checkEven, commonest, type Row, type Tiles, withoutCaptions, withoutIndent } from './rows.ts';

/** Printed arrays and spreadsheets put a space, a comma or the like between tiles. It is no tile itself. */
function withoutSeparators(lines: Row[]): Row[] {
  const isSeparated = ({ text }: Row) => !/^(?:..)*?.[^ ,;\t]/.test(text.trim());
  const walled = lines.filter(({ text }) => /#.*#/.test(text));
  if (!walled.some(({ text }) => /#.#.#/.test(text)) || !walled.every(isSeparated)) return lines;
  return lines.map((row) => (isSeparated(row) ? { ...row, text: row.text.trim().replace(/(.).?/g, '$1') } : row));
}

/** A grid of `#` with `.` or spaces, and `S` and `G` in either case. */
export function readGrid(written: Row[]): Tiles {
  const lines = withoutSeparators(written);
  const lengthOf = ({ text }: Row) => text.trimEnd().length;
  const walled = lines.filter(({ text }) => text.includes('#'));
  const usualLength = walled.length > 0 ? commonest(walled.map(lengthOf)) : 0;
  // A title may hold a # too, and a first row may hold a slip of the finger.
  const belongs = (row: Row) => {
    const strangers = row.text.replace(/[#.\ssg]/gi, '').length;
    return strangers === 0 || (lengthOf(row) === usualLength && 2 * strangers < row.text.replace(/\s/g, '').length);
  };
  const drawn = withoutCaptions(lines, belongs);
  checkCharacters(
    drawn.map(({ line, text }) => ({ line, text: text.trimEnd() })),
    /[^#. \u00a0sg]/iu,
    '# for a wall, . or a space for open ground, S for the start and G for a goal',
  );
  const block = withoutIndent(drawn);
  const isPadded = block.every(({ text }) => text.length === block[0].text.length);
  const lengths = block.map(lengthOf);
  const width = isPadded ? lengths.reduce((a, b) => Math.max(a, b)) : commonest(lengths);
  // Spaces at a row's end are open ground as far as the other rows reach, and nothing beyond that.
  const rows = block.map(({ line, text }) => {
    const tiles = text.slice(0, width) + text.slice(width).trimEnd();
    return { line, text: tiles.replace(/\s/g, '.').toUpperCase() };
  });
  checkEven(rows, width);
  return { rows, tilesPerCell: 1 };
}
