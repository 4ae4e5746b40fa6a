import jpeg from 'jpeg-js';
import { InputError } from '../../ecs/index.ts';
import { checkSides, damaged, type Picture } from './picture.ts';

/** Enough for the largest picture that is allowed. */
const MAX_MEGABYTES = 2048;
const EXIF_MARKER = 0xe1;
const ORIENTATION_TAG = 0x0112;
const EXIF_ENTRY_BYTES = 12;

/** Markers C0 to CF start a frame, but for three that define tables. */
const startsFrame = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

/** Refuses the rare kinds of JPEG that the library cannot read, by the marker and the precision of their frame. */
function checkCoding(marker: number, bits: number): void {
  const refuse = (kind: string) =>
    new InputError(`This JPEG ${kind}, which cannot be read. Save it as a usual JPEG or as PNG.`);
  if (marker >= 0xc9) throw refuse('uses arithmetic coding');
  if (marker >= 0xc3) throw refuse('uses lossless or hierarchical coding');
  if (bits === 12) throw refuse('has 12 bits a channel');
}

/** The orientation, 1 to 8, in the TIFF structure of an Exif segment. */
function orientationIn(tiff: DataView): number {
  const little = tiff.getUint8(0) === 0x49;
  const directory = tiff.getUint32(4, little);
  if (directory + 2 > tiff.byteLength) return 1;
  const end = Math.min(directory + 2 + EXIF_ENTRY_BYTES * tiff.getUint16(directory, little), tiff.byteLength);
  for (let at = directory + 2; at + EXIF_ENTRY_BYTES <= end; at += EXIF_ENTRY_BYTES) {
    if (tiff.getUint16(at, little) === ORIENTATION_TAG) return tiff.getUint16(at + 8, little);
  }
  return 1;
}

function readHeader(bytes: Uint8Array): { width: number; height: number; orientation: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let orientation = 1;
  for (let at = 2; at + 9 <= bytes.length; ) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    if (startsFrame(marker)) {
      checkCoding(marker, bytes[at + 4]);
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5), orientation };
    }
    const segment = bytes.subarray(at + 4, at + 2 + view.getUint16(at + 2));
    if (marker === EXIF_MARKER && segment.length > 16 && String.fromCharCode(...segment.subarray(0, 4)) === 'Exif') {
      orientation = orientationIn(new DataView(segment.buffer, segment.byteOffset + 6, segment.length - 6));
    }
    at += 4 + segment.length;
  }
  throw damaged('JPEG');
}

/** A phone stores a photo as its sensor lay. This turns it the way that every viewer shows it. */
function upright(stored: Picture, orientation: number): Picture {
  if (orientation < 2 || orientation > 8) return stored;
  const transposed = orientation > 4;
  const mirrorX = [2, 3, 7, 8].includes(orientation);
  const mirrorY = [3, 4, 6, 7].includes(orientation);
  const { width, height } = stored;
  const from = new Uint32Array(stored.data.buffer);
  const to = new Uint32Array(from.length);
  for (let row = 0; row < height; row++) {
    const y = mirrorY ? height - 1 - row : row;
    for (let column = 0; column < width; column++) {
      const x = mirrorX ? width - 1 - column : column;
      to[transposed ? x * height + y : y * width + x] = from[row * width + column];
    }
  }
  const data = new Uint8Array(to.buffer);
  return transposed ? { width: height, height: width, data } : { width, height, data };
}

export function decodeJpeg(bytes: Uint8Array): Picture {
  const { width, height, orientation } = readHeader(bytes);
  checkSides(width, height);
  if (width * height === 0) throw damaged('JPEG');
  try {
    return upright(jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: MAX_MEGABYTES }), orientation);
  } catch {
    throw damaged('JPEG');
  }
}
