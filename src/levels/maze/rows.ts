import { InputError } from '../../ecs/index.ts';

export const MAX_TILES = 1025;
export const SIZE_LIMIT = 'A maze may have at most 1,025 tiles a side.';
/** Room for the widest row, with its numbers as long as any program prints them. */
const MAX_ROW_CHARACTERS = 32 * MAX_TILES;

/** A row of a maze, with the number of the line that it stands on. */
export interface Row {
  line: number;
  text: string;
}

/** What every format is turned into: rows of `#`, `.`, `S` and `G`, one character a tile. */
export interface Tiles {
  rows: Row[];
  tilesPerCell: 1 | 2;
}

export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** The rows from the first to the last that belongs to the maze, which leaves out a title and a legend. */
export function withoutCaptions(rows: Row[], belongs: (row: Row) => boolean): Row[] {
  const first = rows.findIndex(belongs);
  if (first >= 0) return rows.slice(first, rows.findLastIndex(belongs) + 1);
  throw new InputError('There is no maze in this text. Draw walls as # and open ground as . or spaces.');
}

/** The rows without the indentation that they share. */
export function withoutIndent(rows: Row[]): Row[] {
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S|$/)), Infinity);
  return rows.map(({ line, text }) => ({ line, text: text.slice(indent) }));
}

export function unknownCharacter(line: number, column: number, character: string, allowed: string): InputError {
  const shown = JSON.stringify(character.slice(0, 20));
  return new InputError(`Line ${line} has the unknown character ${shown} in column ${column}. Use ${allowed}.`);
}

export function checkCharacters(rows: Row[], unknown: RegExp, allowed: string): void {
  for (const { line, text } of rows) {
    const found = unknown.exec(text);
    if (found) throw unknownCharacter(line, found.index + 1, found[0], allowed);
  }
}

export function checkEven(rows: Row[], width = commonest(rows.map(({ text }) => text.length))): void {
  const uneven = rows.find(({ text }) => text.length !== width);
  if (!uneven) return;
  throw new InputError(
    `The rows are uneven: line ${uneven.line} is ${uneven.text.length} wide, not ${width}. Make all rows equally long.`,
  );
}

/** Refuses a row that is too long to be worth taking apart. */
export function checkRowLengths(rows: Row[]): void {
  const long = rows.find(({ text }) => text.length > MAX_ROW_CHARACTERS);
  if (long) throw new InputError(`Line ${long.line} has a row of ${long.text.length} characters. ${SIZE_LIMIT}`);
}

/** Refuses a maze that is too large, by its height and its first row, so that it is quick however large that is. */
export function checkSize(rows: Row[], widthOf = ({ text }: Row) => text.length): void {
  const width = widthOf(rows[0]);
  if (width > MAX_TILES) throw new InputError(`Line ${rows[0].line} is ${width} tiles wide. ${SIZE_LIMIT}`);
  if (rows.length > MAX_TILES) {
    throw new InputError(`The maze has too many rows, from line ${rows[MAX_TILES].line} on. ${SIZE_LIMIT}`);
  }
}
