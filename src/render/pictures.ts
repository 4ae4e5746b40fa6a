import { InputError } from '../ecs/index.ts';

/**
 * Any picture that the browser can show, ready to be drawn on a canvas and read back.
 * Rejects with an `InputError` that names the file if it is none, or is cut off.
 * @since 1.1
 */
export async function decodePicture(file: File): Promise<HTMLImageElement> {
  const refusal = (reason: string) => new InputError(`"${file.name}" ${reason}`);
  if (isCutOff(await file.arrayBuffer())) throw refusal('is cut off: the end of the picture is missing.');

  const image = new Image();
  // From a `blob:` URL, an SVG with HTML in it could be drawn but not read back.
  image.src = await dataUrlOf(file);
  await image.decode().catch(() => {
    throw refusal('is not a picture that this browser can show. Try a PNG, JPEG, WebP or SVG.');
  });
  if (!canBeReadBack(image)) throw refusal('has parts that this browser does not let a game use. Save it as a PNG.');
  return image;
}

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

function canBeReadBack(image: HTMLImageElement): boolean {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  try {
    pen?.drawImage(image, 0, 0, 1, 1);
    pen?.getImageData(0, 0, 1, 1);
    return true;
  } catch {
    return false;
  }
}

const PNG = { start: 0x89504e47, header: 8, aroundChunk: 12, lastChunk: 0x49454e44 };
const JPEG = { start: 0xffd8, scan: 0xda, end: 0xffd9 };
const RIFF = { start: 0x52494646, header: 8 };

/** Whether a PNG, JPEG or WebP file ends too soon. A browser would show what there is of it, without a word. */
export function isCutOff(buffer: ArrayBuffer): boolean {
  const file = new DataView(buffer);
  if (file.byteLength < RIFF.header) return false;
  if (file.getUint32(0) === PNG.start) return !hasLastChunk(file);
  if (file.getUint16(0) === JPEG.start) return !hasEndMarker(file);
  return file.getUint32(0) === RIFF.start && file.byteLength < RIFF.header + file.getUint32(4, true);
}

function hasLastChunk(png: DataView): boolean {
  for (let at = PNG.header; at + 8 <= png.byteLength; at += PNG.aroundChunk + png.getUint32(at)) {
    if (png.getUint32(at + 4) === PNG.lastChunk) return true;
  }
  return false;
}

/** The segments before the first scan are skipped, since a thumbnail among them has an end of its own. */
function hasEndMarker(jpeg: DataView): boolean {
  let at = 2;
  while (at + 4 <= jpeg.byteLength && jpeg.getUint8(at + 1) !== JPEG.scan) {
    const isPadding = jpeg.getUint8(at) !== 0xff || jpeg.getUint8(at + 1) === 0xff;
    at += isPadding ? 1 : 2 + jpeg.getUint16(at + 2);
  }
  for (; at + 2 <= jpeg.byteLength; at++) if (jpeg.getUint16(at) === JPEG.end) return true;
  return false;
}
