import { InputError } from '../ecs/index.ts';

const MAX_MEGABYTES = 32;
/** A map or an SVG file is parsed whole, which takes many times its size in memory. */
const MAX_DOCUMENT_MEGABYTES = 16;
/** Room for the largest maze, printed with one tile to a line. */
const MAX_LINES = 1_100_000;
const SIGNATURE_BYTES = 256;
const SAMPLE_BYTES = 16_384;

/** What a file's first bytes look like when each is read as one character. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM.{4}\0{4}/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  'HEIC or AVIF': /^.{4}ftyp(hei|mif|avi)/s,
  PDF: /^%PDF/,
  glTF: /^glTF.\0/s,
  FIT: /^.{8}\.FIT/s,
  KMZ: /^PK..[^ -~].*\.kml/s,
  'ZIP or workbook': /^PK..[^ -~]/s,
  gzip: /^.\x8b[^ -~\x80-\xff]/s,
  replay: /^babylon-arcade replay/,
  'UTF-16 text': /^(\xff\xfe|\xfe\xff)/,
  binary: /\0/,
};

/** The first element of an XML file, after any declarations and comments. */
const XML_ROOTS = { SVG: /^svg$/, GPX: /^gpx$/, KML: /^kml$/, TCX: /^TrainingCenterDatabase$/, HTML: /^html$/i };

/** What only one kind of JSON file holds. */
const JSON_MARKS = {
  saves: /"babylon-arcade saves"/,
  glTF: /"(accessors|bufferViews)"\s*:\s*\[|"asset"\s*:\s*\{/,
  TopoJSON: /"type"\s*:\s*"Topology"/,
  GeoJSON:
    /"type"\s*:\s*"(Feature(Collection)?|(Multi)?(Point|LineString|Polygon)|GeometryCollection)"|"features"\s*:\s*\[\s*\{|"coordinates"\s*:[\s[]*\[\s*\[/,
};
/** An array of a maze's tiles, as JSON, Python or NumPy prints it: a long one, or two short rows. */
const MAZE_ARRAY = /\[([\s"',e+]*[01SG#.]){9}|(\[([\s"',e+]*[01SG#.]){3,8}[\s"',]*\][\s,]*){2}/i;

export type Format = keyof (typeof SIGNATURES & typeof XML_ROOTS & typeof JSON_MARKS) | 'XML' | 'JSON' | 'text';

const DOCUMENTS: readonly Format[] = ['SVG', 'GeoJSON', 'GPX', 'KML', 'TCX'];

/** Whether a course is looked for in every file of a format. Text is judged by its rows. */
export const holdsCourses = (format: Format) => format === 'PNG' || format === 'JPEG' || DOCUMENTS.includes(format);

function firstMatch<Name extends string>(patterns: Record<Name, RegExp>, text: string): Name | undefined {
  return (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(text));
}

const sampleOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES));

function markupFormat(text: string): Format {
  const root = text.replace(/<!--.*?(-->|$)/gs, '').match(/<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?([a-z][\w.-]*)/i)?.[1] ?? '';
  // A title may stand in angle brackets, too.
  return firstMatch(XML_ROOTS, root) ?? (/^<\?xml|<\/\w|\/>/.test(text) ? 'XML' : 'text');
}

/** The format of a file, by its content. Whatever has no known signature is text, and so is a maze in JSON. */
export function formatOf(bytes: Uint8Array): Format {
  const signed = firstMatch(SIGNATURES, String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES)));
  if (signed) return signed;
  const text = sampleOf(bytes).trimStart();
  if (text.startsWith('<')) return markupFormat(text);
  if (!/^(\{\s*["}]|\[\s*([[{"\]]|-?[\d.]+\s*,))/.test(text)) return 'text';
  return firstMatch(JSON_MARKS, text) ?? (MAZE_ARRAY.test(text) ? 'text' : 'JSON');
}

/** Refuses a file that is empty or too large to be a level. */
export function checkFileSize(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const format = formatOf(bytes);
  const [limit, what] = DOCUMENTS.includes(format) ? [MAX_DOCUMENT_MEGABYTES, format] : [MAX_MEGABYTES, 'a level'];
  if (bytes.length > limit * 1024 * 1024) {
    throw new InputError(`The file is over ${limit} MB, the limit for ${what}. Save a smaller one.`);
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

const MAX_CIRCUIT_NUMBERS = 16;
/** A heading that names a circuit's columns, whatever else the rows below it hold. */
const CIRCUIT_HEADING =
  /^\W*x\W+y\W*$|^(?=.*(?<![a-z])lat(itude)?(?![a-z])).*(?<![a-z])(lon|lng|long|longitude)(?![a-z])/i;

/** A few numbers, of which one is no mere digit: a maze's cells are single digits. */
function isCircuitRow(line: string): boolean {
  const numbers = line.match(/\d+(\.\d+)?/g) ?? [];
  const isMeasure = (number: string) => Number(number) >= 10 || !Number.isInteger(Number(number));
  return numbers.length >= 2 && numbers.length <= MAX_CIRCUIT_NUMBERS && numbers.some(isMeasure);
}

function isMazeRow(line: string): boolean {
  // A table in prose has bars too, but with words between them.
  const isDrawn = /^type octile|#.*#|^[\s#.@TWSGsg]{3,}$|[+o]-+[+o]|^[^a-fh-rt-z]*\|[^a-fh-rt-z]*$/.test(line);
  // An array may be printed with one cell to a line.
  return isDrawn || (!/[2-9]/.test(line) && /[01][\s,;"']*[01]|^\s*"?[01](\.0+)?"?,?$/.test(line));
}

/** Which reader a file is for, judged quickly by its first bytes. That reader may still refuse it. */
export function levelKind(bytes: Uint8Array): 'course' | 'maze' | undefined {
  const format = formatOf(bytes);
  if (holdsCourses(format)) return 'course';
  if (format !== 'text') return undefined;
  const lines = linesOf(bytes.subarray(0, SAMPLE_BYTES)).filter((line) => /[^\s,;]/.test(line));
  const circuitRows = lines.filter(isCircuitRow).length;
  const mazeRows = lines.filter((line) => !isCircuitRow(line) && isMazeRow(line)).length;
  const hasHeading = (line: string, i: number) => /\d\W+\d/.test(lines[i + 1] ?? '') && CIRCUIT_HEADING.test(line);
  if (lines.some(hasHeading)) return 'course';
  // Prose and source code have a few lines of either kind, too.
  if (4 * Math.max(circuitRows, mazeRows) <= lines.length) return undefined;
  return circuitRows > mazeRows ? 'course' : 'maze';
}

/** What to do about a file that is near to a level, or that the game takes elsewhere. */
const ADVICE: Partial<Record<Format, string>> = {
  glTF: 'It is a model: drop it on the race to drive it as your car.',
  saves: 'Import it in Settings.',
  replay: 'Drop it on the page to watch it, or give it to the replay command.',
  KMZ: 'Unzip it, and open the KML file inside.',
  gzip: 'Unpack it, and open the file inside.',
  'ZIP or workbook': 'Unzip it, or save the sheet as a CSV in UTF-8.',
  FIT: 'Export the activity as GPX.',
  TopoJSON: 'Export the map as GeoJSON.',
  'UTF-16 text': 'Save it as UTF-8.',
};

/** The advice for a file whose format holds no level, or else `general`. */
export const adviceFor = (format: Format, general: string) => ADVICE[format] ?? general;
