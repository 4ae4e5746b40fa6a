import { formatOf, linesOf } from './file.ts';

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
