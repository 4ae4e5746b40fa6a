import Papa from 'papaparse';
import { InputError } from '../../ecs/index.ts';

const MAX_POINTS = 100_000;
const DELIMITERS = [';', '\t', ',', '|', ' '];
const PREVIEW_LINES = 50;
const COLUMNS = 'x, y, right width and left width, in metres';
const HEADINGS = [/^\W*x(?![a-z])/i, /^\W*y(?![a-z])/i, /right/i, /left/i];
const METRES = /(?<=\d) ?m$/;
/** `#DIV/0!`, `#NAME?`, `#N/A` and their translations. */
const SPREADSHEET_ERROR = /^#[\p{Lu}¡¿][\p{Lu}/.0]*[!?]?$/u;
const NUMBER = /^[-+−]?[.,]?\d[\d.,\s'’]*(e[-+]?\d+)?$/i;

/** One row of a circuit's table, in metres, with y to the north. */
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

function split(lines: string[], delimiter: string): string[][] {
  const tidy = delimiter === ' ' ? lines.map((line) => line.trim().replace(/\s+/g, ' ')) : lines;
  const { data } = Papa.parse<string[]>(tidy.join('\n'), { delimiter, newline: '\n' });
  return data.map((cells) => cells.map((cell) => cell.trim().replace(METRES, '')));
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

/** The four columns: by their headings where a line names them all, and else the first four that hold numbers. */
function findColumns(above: string[][], rows: string[][]): number[] {
  const holdsNumbers = (at: number) => 2 * numbersIn(rows.map((cells) => cells[at] ?? '')) >= rows.length;
  const named = above
    .map((cells) => HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(cell))))
    .find((columns) => new Set(columns).size === HEADINGS.length && !columns.includes(-1));
  if (named) return named;
  const filled = [...rows[0].keys()].filter(holdsNumbers);
  const spare = HEADINGS.map((_, i) => (filled.at(-1) ?? -1) + 1 + i);
  return [...filled, ...spare].slice(0, HEADINGS.length);
}

function checkCount(points: number): void {
  if (points > MAX_POINTS) throw new InputError('The circuit has over 100,000 points, the limit. Keep fewer of them.');
}

/** The points in the lines of a CSV file. Titles, headings, comments and empty rows are passed over. */
export function readCircuitTable(lines: string[]): CircuitPoint[] {
  // Parsing takes long, so a file that is far over the limit is refused by its lines.
  checkCount(lines.filter((line) => /\d.*\d/.test(line)).length - PREVIEW_LINES);
  const all = split(lines, findDelimiter(lines));
  const isData = (cells: string[]) => !isComment(cells) && numbersIn(cells) >= 2;
  const first = all.findIndex(isData);
  if (first < 0) throw new InputError(`There is no road in this text. A circuit is a CSV with the columns ${COLUMNS}.`);
  const rows = all
    .slice(0, all.findLastIndex(isData) + 1)
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells }, index) => index >= first && !isComment(cells) && cells.some((cell) => /\d/.test(cell)));
  checkCount(rows.length);
  const columns = findColumns(
    all.slice(0, first),
    rows.slice(0, PREVIEW_LINES).map(({ cells }) => cells),
  );
  const toNumber = numberReader(rows.flatMap(({ cells }) => cells.filter(isNumber)));
  return rows.map(({ cells, line }) => {
    const [x, y, right, left] = columns.map((column) => {
      const value = toNumber(cells[column] ?? '');
      if (Number.isFinite(value)) return value;
      const found = cells[column] ? `"${cells[column].slice(0, 20)}"` : 'nothing';
      throw new InputError(
        `Line ${line} has ${found} in column ${column + 1}. Each row needs four numbers: ${COLUMNS}.`,
      );
    });
    if (right < 0 || left < 0 || right + left === 0) {
      throw new InputError(`Line ${line} has the widths ${right} and ${left}. Give the road a width above 0 there.`);
    }
    return { line, x, y, right, left };
  });
}
