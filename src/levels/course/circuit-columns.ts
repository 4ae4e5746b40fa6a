// Which columns of a circuit's table hold what.

/** Words of a heading are apart by anything but a letter, as in `x_m` and `GPS Lat (deg)`. */
const word = (words: string) => new RegExp(`(?<![a-z])(${words})(?![a-z])`, 'i');

const POSITION = [/^\W*(pos(ition)?\W?_?)?x(?![a-z])/i, /^\W*(pos(ition)?\W?_?)?y(?![a-z])/i];
/** A logger also has `lat` for lateral and `long` for longitudinal, so the full words come first. */
const DEGREES = [
  [/longitude/i, /latitude/i],
  [word('lon|lng|long'), word('lat')],
];
const SIDES = [
  [/right/i, /left/i],
  [word('w?r'), word('w?l')],
];
const WIDTH = /width|^w(?![a-z])/i;
/** What is often listed beside positions, and is no width. */
const NO_WIDTH = word(
  'z|ele|elevation|alt|altitude|height|t|time|timestamp|s|dist|distance|v|vx|speed|psi|heading|yaw|kappa|curvature|id|index|lap',
);
/** Among so many rows, a column that only rises counts them or times them: no position on a loop does that. */
const LEAST_RISING_ROWS = 20;

/** The columns of x or longitude, of y or latitude, and for a road those of its right and left widths. */
export interface Columns {
  kind: 'road' | 'positions' | 'degrees';
  at: number[];
  /** The share of a width's cell that lies on one side: a half where one column holds the whole width. */
  share: number;
}

function findAll(patterns: RegExp[], headings: string[]): number[] | undefined {
  const found = patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading)));
  return new Set(found).size === patterns.length && !found.includes(-1) ? found : undefined;
}

const findAny = (choices: RegExp[][], headings: string[]) =>
  choices.map((each) => findAll(each, headings)).find(Boolean);

function isCounter(values: number[]): boolean {
  const rises = values.slice(1).map((value, i) => value - values[i]);
  return rises.every((rise) => rise === 1) || (values.length >= LEAST_RISING_ROWS && rises.every((rise) => rise > 0));
}

/** `numeric` are the columns that hold numbers. A line that names none of the positions gives nothing. */
function byHeadings(headings: string[], numeric: number[]): Columns | undefined {
  const position = findAll(POSITION, headings);
  const sides = findAny(SIDES, headings);
  if (position && sides) return { kind: 'road', at: [...position, ...sides], share: 1 };
  const degrees = findAny(DEGREES, headings);
  const others = numeric.filter((at) => position && at > Math.max(...position)).slice(0, 2);
  const mayBeWidth = (at: number) => !NO_WIDTH.test(headings[at] ?? '') && !degrees?.includes(at);
  if (position && others.length === 2 && others.every(mayBeWidth)) {
    return { kind: 'road', at: [...position, ...others], share: 1 };
  }
  if (degrees) return { kind: 'degrees', at: degrees, share: 1 };
  if (!position) return undefined;
  const width = headings.findIndex((heading) => WIDTH.test(heading));
  if (width >= 0) return { kind: 'road', at: [...position, width, width], share: 0.5 };
  return { kind: 'positions', at: position, share: 1 };
}

/**
 * The columns by the nearest line above them that names them, and else in their order: x, y, right and left.
 * `valuesIn` gives a column's numbers.
 */
export function findColumns(above: string[][], numeric: number[], valuesIn: (column: number) => number[]): Columns {
  const isCounted = numeric.length > 2 && isCounter(valuesIn(numeric[0]));
  // R writes no heading over the rows' numbers.
  const aligned = (headings: string[]) =>
    isCounted && headings.length === numeric.length - 1 ? ['', ...headings] : headings;
  const named = above.map((headings) => byHeadings(aligned(headings), numeric)).findLast(Boolean);
  if (named) return named;
  const at = numeric.slice(isCounted ? 1 : 0);
  if (at.length >= 4) return { kind: 'road', at: at.slice(0, 4), share: 1 };
  return { kind: 'positions', at: [...at, at.length, at.length + 1].slice(0, 2), share: 1 };
}
