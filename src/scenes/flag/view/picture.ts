import { type ClothLook, InputError } from 'babylon-arcade';
import { decodePicture } from 'babylon-arcade/view';

/** A picture is drawn again with this many pixels along its longer side: enough for the flag in a saved PNG. */
const LONGER_SIDE = 1536;
/** A picture no larger than this keeps its hard pixel edges. */
const PIXEL_ART_SIDE = 64;
const MOST_MEGABYTES = 64;
/** Of what is kept in the player's storage. */
const FORMAT = 1;
const PNG_URL = 'data:image/png;base64,';

/** The player's own picture, as it is flown and stored. */
export interface Picture {
  readonly format: typeof FORMAT;
  /** A `data:` URL. */
  readonly png: string;
  /** Width over height. */
  readonly proportions: number;
}

/** Whatever the browser can show, upright and at its first frame. */
export async function readPicture(file: File): Promise<Picture> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(`"${file.name}" is too large: a picture may have up to ${MOST_MEGABYTES} MB.`);
  }
  const image = await decodePicture(file);
  // A drawing that states no size is shown by browsers at twice as wide as high.
  const proportions = image.naturalWidth / image.naturalHeight || 2;
  const [width, height] = fitted(proportions, [LONGER_SIDE, LONGER_SIDE]).map(Math.ceil);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.imageSmoothingEnabled = Math.max(image.naturalWidth, image.naturalHeight) > PIXEL_ART_SIDE;
  pen.drawImage(image, 0, 0, width, height);
  // `toBlob` waits for idle time, which a slow machine may not have for seconds.
  return { format: FORMAT, png: canvas.toDataURL(), proportions };
}

/** What was stored, if it is a picture that this release understands. */
export function storedPicture(value: unknown): Picture | undefined {
  const { format, png, proportions = 0 } = (value ?? {}) as Partial<Picture>;
  const isPng = typeof png === 'string' && png.startsWith(PNG_URL);
  return format === FORMAT && isPng && proportions > 0 ? { format, png, proportions } : undefined;
}

/** The largest size of these proportions that fits in the room. */
export function fitted(proportions: number, [width, height]: Size): Size {
  return proportions > width / height ? [width, width / proportions] : [height * proportions, height];
}

type Size = NonNullable<ClothLook['size']>;
