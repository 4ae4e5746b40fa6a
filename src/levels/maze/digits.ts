import { InputError } from '../../ecs/errors.ts';
import { checkEven, type Row, type Tiles, unknownCharacter, withoutCaptions } from './rows.ts';

const ALLOWED = '1 for a wall, 0 for open ground, S for the start and G for a goal';
const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;

/** The rows of an array of arrays, however it is spread over lines. */
function listRows(lines: Row[]): Row[] {
  const text = lines.map((row) => row.text.replace(/(\/\/|#).*/, '')).join('\n');
  let index = 0;
  let counted = 0;
  return [...text.matchAll(INNERMOST_LIST)].map((list) => {
    for (; counted < list.index; counted++) if (text[counted] === '\n') index++;
    return { line: lines[index].line, text: list[1] };
  });
}

function cellsOf(text: string): string[] {
  const bare = text.replace(/["']/g, '').replace(/^[\s,;|]+|[\s,;|]+$/g, '');
  const separator = [';', '\t', ',', '|'].find((candidate) => bare.includes(candidate));
  const cells = bare.split(separator ?? (/\s/.test(bare) ? /\s+/ : ''));
  return cells.map((cell) => cell.trim().replace(/^([01])[.,]0*$/, '$1'));
}

const isTile = (cell: string) => /^[01sg]$/i.test(cell);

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
  const filled = (lists.filter(isDigitRow).length > 1 ? lists : lines).filter(({ text }) => /[^\s,;|"]/.test(text));
  const rows = withoutCaptions(filled, isDigitRow).map(tilesOf);
  checkEven(rows);
  return { rows, tilesPerCell: 1 };
}
