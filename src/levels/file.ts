import { InputError } from '../ecs/errors.ts';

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
