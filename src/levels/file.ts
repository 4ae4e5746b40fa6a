import { InputError } from '../ecs/index.ts';

const MAX_MEGABYTES = 32;
/** Room for the largest maze, printed with one tile to a line. */
const MAX_LINES = 1_100_000;
const SIGNATURE_BYTES = 256;

/** What a file's first bytes look like when each is read as one character. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM.{4}\0{4}/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  'HEIC or AVIF': /^.{4}ftyp(hei|mif|avi)/s,
  SVG: /<svg[\s>]|<!DOCTYPE svg/,
  PDF: /^%PDF/,
  'ZIP or workbook': /^PK..[^ -~]/s,
  'UTF-16 text': /^(\xff\xfe|\xfe\xff)/,
  binary: /\0/,
};

/** The format of a file, by its content. Whatever has no known signature is text. */
export function formatOf(bytes: Uint8Array): keyof typeof SIGNATURES | 'text' {
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const formats = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[];
  return formats.find((format) => SIGNATURES[format].test(head)) ?? 'text';
}

/** Refuses a file that is empty or too large to be a level. */
export function checkFileSize(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  if (bytes.length > MAX_MEGABYTES * 1024 * 1024) {
    throw new InputError(`The file is over ${MAX_MEGABYTES} MB, the limit for a level. Save a smaller one.`);
  }
}

/** The lines of a text file, without line ends and byte-order mark. */
export function linesOf(bytes: Uint8Array): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r\n|\r|\n/, MAX_LINES + 1);
  if (lines.length <= MAX_LINES) return lines;
  throw new InputError(
    `The text goes on past line ${MAX_LINES}. A maze may have at most 1,025 tiles a side, and a circuit 100,000 points.`,
  );
}

const SAMPLE_BYTES = 16_384;
const MAX_CIRCUIT_NUMBERS = 16;

/** A few numbers, of which one is no mere digit: a maze's cells are single digits. */
function isCircuitRow(line: string): boolean {
  const numbers = line.match(/\d+(\.\d+)?/g) ?? [];
  const isMeasure = (number: string) => Number(number) >= 10 || !Number.isInteger(Number(number));
  return numbers.length >= 2 && numbers.length <= MAX_CIRCUIT_NUMBERS && numbers.some(isMeasure);
}

function isMazeRow(line: string): boolean {
  const isDrawn = /^type octile|#.*#|^[\s#.@TWSGsg]{3,}$|[+o]-+[+o]|\|.*\|/.test(line);
  // An array may be printed with one cell to a line.
  return isDrawn || (!/[2-9]/.test(line) && /[01][\s,;"']*[01]|^\s*[01],?$/.test(line));
}

/** Which reader a file is for, judged quickly by its first bytes. That reader may still refuse it. */
export function levelKind(bytes: Uint8Array): 'course' | 'maze' | undefined {
  const format = formatOf(bytes);
  if (format === 'PNG' || format === 'JPEG') return 'course';
  if (format !== 'text') return undefined;
  const lines = linesOf(bytes.subarray(0, SAMPLE_BYTES)).filter((line) => /[^\s,;]/.test(line));
  const circuitRows = lines.filter(isCircuitRow).length;
  const mazeRows = lines.filter((line) => !isCircuitRow(line) && isMazeRow(line)).length;
  // Prose and source code have a few lines of either kind, too.
  if (4 * Math.max(circuitRows, mazeRows) <= lines.length) return undefined;
  return circuitRows > mazeRows ? 'course' : 'maze';
}
