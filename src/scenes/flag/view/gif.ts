import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc';
import type { Photo } from './capture.ts';
import type { Loop, LoopFrame } from './loop.ts';

/** What a GIF does with a frame before it draws the next. */
const KEEP_FRAME = 1;
const WIPE_FRAME = 2;
/** The last of a GIF's 256 colours stands for a pixel that is not drawn. */
const CLEAR = 255;
const HALF_OPAQUE = 128;
/** The palette is chosen from one in so many pixels, of so many frames. */
const SAMPLE = { stride: 29, frames: 5 };
/** After so many frames, the page gets a turn to draw and to answer. */
const FRAMES_AT_A_STRETCH = 4;

interface GifSettings {
  readonly loop: Loop;
  readonly isTransparent: boolean;
  shoot(frame: LoopFrame): Promise<Photo>;
  progress(fraction: number): void;
}

/** An endless GIF. All frames share one palette, so that no colour flickers. */
export async function encodeGif(settings: GifSettings): Promise<Uint8Array<ArrayBuffer>> {
  const { loop, isTransparent, shoot, progress } = settings;
  const palette = await choosePalette(settings);
  const table = Array.from({ length: CLEAR + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const indicesOf = indexerFor(palette);
  const gif = GIFEncoder();
  let shown: Uint8Array | undefined;

  for (const [number, frame] of loop.frames.entries()) {
    progress(number / loop.frames.length);
    if (number % FRAMES_AT_A_STRETCH === 0) await new Promise((resolve) => setTimeout(resolve));
    const photo = await shoot(frame);
    const indices = indicesOf(photo);
    gif.writeFrame(shown ? changesFrom(shown, indices) : indices, photo.width, photo.height, {
      palette: number === 0 ? table : undefined,
      delay: loop.milliseconds,
      transparent: true,
      transparentIndex: CLEAR,
      dispose: isTransparent ? WIPE_FRAME : KEEP_FRAME,
    });
    // Over a backdrop, only what has changed is drawn again.
    if (!isTransparent) shown = indices;
  }
  gif.finish();
  return gif.bytes();
}

async function choosePalette({ loop: { frames }, shoot }: GifSettings): Promise<Palette> {
  // It starts with black, so that even a picture with nothing on it has a colour.
  const sample = [0, 0, 0, 255];
  for (let i = 0; i < SAMPLE.frames; i++) {
    const { pixels } = await shoot(frames[Math.floor((i * frames.length) / SAMPLE.frames)]);
    for (let at = 4 * i; at < pixels.length; at += 4 * SAMPLE.stride) {
      if (pixels[at + 3] >= HALF_OPAQUE) sample.push(...pixels.subarray(at, at + 4));
    }
  }
  return quantize(Uint8Array.from(sample), CLEAR);
}

function changesFrom(shown: Uint8Array, indices: Uint8Array): Uint8Array {
  const changes = indices.slice();
  for (let at = 0; at < changes.length; at++) {
    if (changes[at] === shown[at]) changes[at] = CLEAR;
  }
  return changes;
}

/** Colours are told apart by this many levels of each of red, green and blue. */
const LEVELS = 32;
const STEP = 255 / (LEVELS - 1);
/** A fixed pattern of nudges hides the bands in the sky, and does not crawl from frame to frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank + 0.5) / 16);

/**
 * Returns what gives each pixel of a photo its index in the palette. gifenc's own `applyPalette` does not dither, and
 * may give one colour different indices in different frames, which flickers.
 */
function indexerFor(palette: Palette): (photo: Photo) => Uint8Array {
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
