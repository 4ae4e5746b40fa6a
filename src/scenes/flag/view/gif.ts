import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';
import type { Loop, LoopFrame } from './loop.ts';
import type { Photo } from './photo.ts';

/** The last of a GIF's 256 colours stands for a pixel that is not drawn. */
const CLEAR = 255;
const HALF_OPAQUE = 128;
/** What a GIF does with a frame before it draws the next. */
const KEEP_FRAME = 1;
const WIPE_FRAME = 2;
/** The palette is chosen from one in so many pixels, of so many frames. */
const SAMPLE = { stride: 29, frames: 5 };

/** A fixed pattern of nudges hides the bands in the sky, and does not crawl from frame to frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank + 0.5) / 16);
/** gifenc tells colours apart by these steps of red, green and blue. */
const COLOR_STEPS = [8, 4, 8];

export interface GifSettings {
  readonly loop: Loop;
  readonly isTransparent: boolean;
  shoot(frame: LoopFrame): Promise<Photo>;
  /** Awaited before each frame, with the share that is done. */
  progress(fraction: number): Promise<void>;
}

/** An endless GIF. All frames share one palette, so that no colour flickers. */
export async function encodeGif(settings: GifSettings): Promise<Uint8Array<ArrayBuffer>> {
  const { loop, isTransparent, shoot, progress } = settings;
  const palette = await choosePalette(settings);
  const table = Array.from({ length: CLEAR + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let shown: Uint8Array | undefined;

  for (const [number, frame] of loop.frames.entries()) {
    await progress(number / loop.frames.length);
    const photo = await shoot(frame);
    const indices = indicesOf(photo, palette);
    // Over a backdrop, only what has changed is drawn again.
    const drawn = indices.map((index, at) => (index === shown?.[at] ? CLEAR : index));
    gif.writeFrame(drawn, photo.width, photo.height, {
      palette: number === 0 ? table : undefined,
      delay: loop.milliseconds,
      transparent: true,
      transparentIndex: CLEAR,
      dispose: isTransparent ? WIPE_FRAME : KEEP_FRAME,
    });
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

function indicesOf({ width, pixels }: Photo, palette: Palette): Uint8Array {
  // Whole steps, because gifenc gives all colours within a step the index of the first that it meets.
  const stepped = new Uint8ClampedArray(pixels.length);
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    const nudge = DITHER[4 * (Math.floor(pixel / width) % 4) + ((pixel % width) % 4)];
    for (let channel = 0; channel < 3; channel++) {
      const step = COLOR_STEPS[channel];
      const level = Math.floor(pixels[4 * pixel + channel] / step + nudge);
      stepped[4 * pixel + channel] = Math.min(level * step, 256 - step);
    }
  }
  return applyPalette(stepped, palette).map((index, pixel) => (pixels[4 * pixel + 3] < HALF_OPAQUE ? CLEAR : index));
}
