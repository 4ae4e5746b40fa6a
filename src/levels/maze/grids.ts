import { InputError } from '../../ecs/index.ts';
import {
  checkCharacters,
  checkEven,
  checkRowLengths,
  checkSize,
  commonest,
  MAX_TILES,
  type Row,
  type Tiles,
  unknownCharacter,
  withoutCaptions,
  withoutIndent,
} from './rows.ts';

/** Printed arrays and spreadsheets put a space, a comma or the like between tiles. It is no tile itself. */
function withoutSeparators(lines: Row[]): Row[] {
  const isSeparated = ({ text }: Row) => !/^(?:..)*?.[^ ,;\t]/.test(text.trim());
  const walled = lines.filter(({ text }) => /#.*#/.test(text));
  if (!walled.some(({ text }) => /#.#.#/.test(text)) || !walled.every(isSeparated)) return lines;
  return lines.map((row) => (isSeparated(row) ? { ...row, text: row.text.trim().replace(/(.).?/g, '$1') } : row));
}

/**
 * The rows of a grid with the lines of spaces that are rows too. Those are as long as all the others, in a grid that
 * has spaces for open ground at its sides. Anywhere else they would cut through the outer wall, and are blank lines.
 */
function withRowsOfSpaces(drawn: Row[], written: Row[]): Row[] {
  const { length } = drawn[0].text;
  const isOpenAtSide = new Set(drawn.map(({ text }) => `${text.search(/\S/)} ${text.trimEnd().length}`)).size > 1;
  if (!isOpenAtSide || drawn.some(({ text }) => text.length !== length)) return drawn;
  const spaces = written.filter(({ text }) => text.length === length && text.trim() === '');
  return [...drawn, ...spaces].sort((a, b) => a.line - b.line);
}

/** A grid of `#` with `.` or spaces, and `S` and `G` in either case. */
export function readGrid(written: Row[]): Tiles {
  const lines = withoutSeparators(written.filter(({ text }) => text.trim() !== ''));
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
  const block = withoutIndent(withRowsOfSpaces(drawn, written));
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

const ALLOWED = '1 for a wall, 0 for open ground, S for the start and G for a goal';
/** What source code has beside its lists: a comment, or a size as in `maze[10][11]`. */
const COMMENT_OR_SIZE = /(\/\/|#).*|(?<=[\w\]])\[\d*\]/g;
const SAMPLE_LISTS = 10;
/** With so many lists, an array is too high whatever follows. */
const ENOUGH_LISTS = 2 * MAX_TILES;
const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;

/** The rows of an array of arrays, however it is spread over lines. */
function listRows(lines: Row[]): Row[] {
  const text = lines.map((row) => row.text.replace(COMMENT_OR_SIZE, '')).join('\n');
  let index = 0;
  let counted = 0;
  const rows: Row[] = [];
  for (const list of text.matchAll(INNERMOST_LIST)) {
    for (; counted < list.index; counted++) if (text[counted] === '\n') index++;
    if (rows.push({ line: lines[index].line, text: list[1] }) === ENOUGH_LISTS) break;
  }
  return rows;
}

function cellsOf(text: string): string[] {
  const bare = text.replace(/["'[\]{}]/g, '').replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, '');
  const separator = [';', '\t', ',', '|'].find((candidate) => bare.includes(candidate));
  const cells = bare.split(separator ?? (/\s/.test(bare) ? /\s+/ : ''));
  return cells.map((cell) => (cell.length === 1 ? cell : cell.trim().replace(/^([01])([.,]0*)?(e[-+]?0+)?$/i, '$1')));
}

const isTile = (cell: string) => cell.length === 1 && '01SGsg'.includes(cell);

function isDigitRow({ text }: Row): boolean {
  const cells = cellsOf(text);
  return cells.length > 1 && 2 * cells.filter(isTile).length > cells.length;
}

function tilesOf({ line, text }: Row): Row {
  const cells = cellsOf(text);
  const wrong = cells.findIndex((cell) => !isTile(cell));
  if (cells[wrong] === '')
    throw new InputError(`Line ${line} has an empty cell in column ${wrong + 1}. Use ${ALLOWED}.`);
  if (wrong >= 0) throw unknownCharacter(line, wrong + 1, cells[wrong], ALLOWED);
  return { line, text: cells.join('').replaceAll('1', '#').replaceAll('0', '.').toUpperCase() };
}

/** Rows of 0 and 1: an array in any common language, a spreadsheet's CSV, or bare digits. */
export function readDigits(lines: Row[]): Tiles {
  const lists = listRows(lines);
  checkRowLengths(lists);
  const isArray = lists.slice(0, SAMPLE_LISTS).filter(isDigitRow).length > 1;
  const filled = (isArray ? lists : lines).filter(({ text }) => /[^\s,;|"]/.test(text));
  checkRowLengths(filled);
  const written = withoutCaptions(filled, isDigitRow);
  checkSize(written, (row) => cellsOf(row.text).length);
  const rows = written.map(tilesOf);
  checkEven(rows);
  return { rows, tilesPerCell: 1 };
}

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
