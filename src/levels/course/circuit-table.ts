import Papa from 'papaparse';
import { InputError } from '../../ecs/index.ts';
import { type Columns, findColumns } from './circuit-columns.ts';

const MAX_POINTS = 100_000;
const MAX_ROW_LENGTH = 10_000;
/** Cells past this many in a row are not looked at. */
const MAX_COLUMNS = 100;
const DELIMITERS = [';', '\t', ',', '|', ' '];
const PREVIEW_LINES = 50;
const NEEDS: Record<Columns['kind'], string> = {
  road: 'four numbers: x, y, right width and left width, in metres',
  positions: 'two numbers: x and y',
  degrees: 'a latitude and a longitude, in degrees',
};
const UNIT = /(?<=\d) ?[m°]$/;
/** A cell in quotes, which may hold line breaks. */
const QUOTED_CELL = /(?<=^|[,;\t])"[^"]{0,2000}"(?=[,;\t]|$)/gm;
/** `#DIV/0!`, `#NAME?`, `#N/A` and their translations. */
const SPREADSHEET_ERROR = /^#[\p{Lu}¡¿][\p{Lu}/.0]*[!?]?$/u;
const NUMBER = /^[-+−]?[.,]?\d[\d.,\s'’]*(e[-+]?\d+)?$/i;

/** One row of a circuit's table, with y to the north. The widths are 0 where the table has none. */
export interface CircuitPoint {
  line: number;
  x: number;
  y: number;
  right: number;
  left: number;
}

const isNumber = (cell: string) => NUMBER.test(cell);
const isComment = ([cell]: string[]) => cell.startsWith('#') && !SPREADSHEET_ERROR.test(cell);
const numbersIn = (cells: string[]) => cells.filter(isNumber).length;

/** Each line is parsed alone, so that a stray quote in a title or a name does not swallow the rows below it. */
function split(lines: string[], delimiter: string): string[][] {
  return lines.map((line) => {
    const tidy = delimiter === ' ' ? line.trim().replace(/\s+/g, ' ') : line;
    const [cells = ['']] = tidy.includes('"')
      ? Papa.parse<string[]>(tidy, { delimiter }).data
      : [tidy.split(delimiter, MAX_COLUMNS)];
    return cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim().replace(UNIT, ''));
  });
}

/** Papa's own guess counts cells, which a title or decimal commas mislead. This counts rows of numbers. */
function findDelimiter(lines: string[]): string {
  const preview = lines.filter((line) => /\d/.test(line)).slice(0, PREVIEW_LINES);
  const scores = DELIMITERS.map((delimiter) => split(preview, delimiter).filter((row) => numbersIn(row) >= 2).length);
  return DELIMITERS[scores.findIndex((score) => 2 * score >= Math.max(...scores))];
}

/** Reads the numbers of a table, whose decimal mark is whichever of point and comma comes last in most of them. */
function numberReader(cells: string[]): (cell: string) => number {
  const commas = cells.filter((cell) => /,[^.]*$/.test(cell)).length;
  const points = cells.filter((cell) => /\.[^,]*$/.test(cell)).length;
  const [mark, thousands] = commas > points ? [',', /[.\s'’](?=\d{3}(\D|$))/g] : ['.', /[,\s'’](?=\d{3}(\D|$))/g];
  return (cell) => (isNumber(cell) ? Number(cell.replace(thousands, '').replace(mark, '.').replace('−', '-')) : NaN);
}

/** The columns in which most of the first rows have a number. */
function numericColumns(rows: string[][]): number[] {
  const preview = rows.slice(0, PREVIEW_LINES);
  const count = Math.max(...preview.map((cells) => cells.length));
  const holdsNumbers = (at: number) => 2 * numbersIn(preview.map((cells) => cells[at] ?? '')) >= preview.length;
  return Array.from({ length: count }, (_, at) => at).filter(holdsNumbers);
}

function checkCount(points: number): void {
  if (points > MAX_POINTS) throw new InputError('The circuit has over 100,000 points, the limit. Keep fewer of them.');
}

/** Parsing takes long, so a file that is far over a limit is refused by its lines. */
function checkLines(lines: string[]): void {
  const long = lines.findIndex((line) => line.length > MAX_ROW_LENGTH);
  if (long >= 0) {
    throw new InputError(
      `Line ${long + 1} has over 10,000 characters, the limit. Put each point on a line of its own.`,
    );
  }
  checkCount(lines.filter((line) => /\d.*\d/.test(line)).length - PREVIEW_LINES);
}

function cellsOf(lines: string[]): string[][] {
  const text = lines.join('\n').replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '));
  const records = text.split('\n');
  return split(records, findDelimiter(records));
}

/** pandas heads columns without names by their numbers. */
const isNumbering = (cells: string[]) => /^(,0,1(,2(,3)?)?|0,1,2,3)$/.test(cells.join());

const isData = (cells: string[]) => !isComment(cells) && numbersIn(cells) >= 2 && !isNumbering(cells);

function rowsBetween(all: string[][], first: number, last: number): { cells: string[]; line: number }[] {
  return all
    .map((cells, index) => ({ cells, line: index + 1 }))
    .slice(first, last + 1)
    .filter(({ cells }) => !isComment(cells) && cells.some((cell) => /\d/.test(cell)));
}

/** The points in the lines of a CSV file. Titles, headings, comments and empty rows are passed over. */
export function readCircuitTable(lines: string[]): { kind: Columns['kind']; points: CircuitPoint[] } {
  checkLines(lines);
  const all = cellsOf(lines);
  const [first, last] = [all.findIndex(isData), all.findLastIndex(isData)];
  if (first < 0) {
    throw new InputError('There is no road in this text. A circuit is a CSV with two numbers, x and y, on each row.');
  }
  const data = rowsBetween(all, first, last).map(({ cells }) => cells);
  checkCount(data.length);
  const toNumber = numberReader(data.flatMap((cells) => cells.filter(isNumber)));
  const above = all.slice(Math.max(0, first - PREVIEW_LINES), first);
  const { kind, at, share } = findColumns(
    above.map((cells) => (cells[0] === '#' ? cells.slice(1) : cells)),
    numericColumns(data),
    (column) => data.map((cells) => toNumber(cells[column] ?? '')),
  );
  // With only two columns, a faulty first or last row has just one number. It is no title or note.
  const isFaulty = (cells: string[] = []) =>
    kind !== 'road' &&
    cells.length === data[0].length &&
    !isComment(cells) &&
    numbersIn(at.map((column) => cells[column] ?? '')) === 1;
  // A logger leaves the position empty until it has a fix.
  const hasPlace = (cells: string[]) => kind !== 'degrees' || at.some((column) => cells[column]);
  const rows = rowsBetween(all, first - Number(isFaulty(all[first - 1])), last + Number(isFaulty(all[last + 1])));
  const points = rows
    .filter(({ cells }) => hasPlace(cells))
    .map(({ cells, line }) => {
      const [x, y, right = 0, left = 0] = at.map((column) => {
        const value = toNumber(cells[column] ?? '');
        if (Number.isFinite(value)) return value;
        const found = cells[column] ? `"${cells[column].slice(0, 20)}"` : 'nothing';
        throw new InputError(`Line ${line} has ${found} in column ${column + 1}. Each row needs ${NEEDS[kind]}.`);
      });
      if (kind === 'road' && (right < 0 || left < 0 || right + left === 0)) {
        throw new InputError(`Line ${line} has the widths ${right} and ${left}. Give the road a width above 0 there.`);
      }
      return { line, x, y, right: right * share, left: left * share };
    });
  return { kind, points };
}
