import { nearestColorIndex, type Palette } from 'gifenc';
import type { Photo } from './photo.ts';

/** The last of a GIF's 256 colours stands for a pixel that is not drawn. */
export const CLEAR = 255;
export const HALF_OPAQUE = 128;

/** Colours are told apart by this many levels of each of red, green and blue. */
const LEVELS = 32;
const STEP = 255 / (LEVELS - 1);
/** A fixed pattern of nudges hides the bands in the sky, and does not crawl from frame to frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank + 0.5) / 16);

/**
 * Returns what gives each pixel of a photo its index in the palette. gifenc's own `applyPalette` does not dither, and
 * may give one colour different indices in different frames, which flickers.
 */
export function indexerFor(palette: Palette): (photo: Photo) => Uint8Array {
  const nearest = new Uint8Array(LEVELS ** 3).fill(CLEAR);
  return ({ width, pixels }) => {
    const indices = new Uint8Array(pixels.length / 4).fill(CLEAR);
    for (let pixel = 0, at = 0; pixel < indices.length; pixel++, at += 4) {
      if (pixels[at + 3] < HALF_OPAQUE) continue;
      const nudge = DITHER[4 * (Math.floor(pixel / width) % 4) + ((pixel % width) % 4)];
      const red = Math.floor(pixels[at] / STEP + nudge);
      const green = Math.floor(pixels[at + 1] / STEP + nudge);
      const blue = Math.floor(pixels[at + 2] / STEP + nudge);
      const key = (red * LEVELS + green) * LEVELS + blue;
      if (nearest[key] === CLEAR) nearest[key] = nearestColorIndex(palette, [red * STEP, green * STEP, blue * STEP]);
      indices[pixel] = nearest[key];
    }
    return indices;
  };
}
