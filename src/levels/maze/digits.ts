import { InputError } from '../../ecs/errors.ts';
import { checkEven, checkSize, type Row, type Tiles, unknownCharacter, withoutCaptions } from './rows.ts';

const ALLOWED = '1 for a wall, 0 for open ground, S for the start and G for a goal';
/** What source code has beside its lists: a comment, or a size as in `maze[10][11]`. */
const COMMENT_OR_SIZE = /(\/\/|#).*|(?<=[\w\]])\[\d*\]/g;
const SAMPLE_LISTS = 10;
const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;

/** The rows of an array of arrays, however it is spread over lines. */
function listRows(lines: Row[]): Row[] {
  const text = lines.map((row) => row.text.replace(COMMENT_OR_SIZE, '')).join('\n');
  let index = 0;
  let counted = 0;
  return [...text.matchAll(INNERMOST_LIST)].map((list) => {
    for (; counted < list.index; counted++) if (text[counted] === '\n') index++;
    return { line: lines[index].line, text: list[1] };
  });
}

function cellsOf(text: string): string[] {
  const bare = text.replace(/["'[\]{}]/g, '').replace(/^[\s,;|]+|[\s,;|]+$/g, '');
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
  const isArray = lists.slice(0, SAMPLE_LISTS).filter(isDigitRow).length > 1;
  const filled = (isArray ? lists : lines).filter(({ text }) => /[^\s,;|"]/.test(text));
  const written = withoutCaptions(filled, isDigitRow);
  checkSize(written, (row) => cellsOf(row.text).length);
  const rows = written.map(tilesOf);
  checkEven(rows);
  return { rows, tilesPerCell: 1 };
}
