import { InputError } from '../../ecs/index.ts';

const MAX_SIDE = 8192;
/** A larger picture is averaged down first: it holds no more of a road's shape, and would take much memory. */
const MAX_WORKING_PIXELS = 4_200_000;

/** Red, green, blue and alpha, from 0 to 255, with the colour multiplied by alpha so that all clear pixels are alike. */
export type Colour = readonly [number, number, number, number];

export interface Picture {
  width: number;
  height: number;
  /** One `Colour` for each pixel, row by row. */
  data: Uint8Array;
}

export function checkSides(width: number, height: number): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  throw new InputError(`The picture is ${width} × ${height} pixels, and the limit is 8,192 a side. Scale it down.`);
}

export function damaged(format: string): InputError {
  return new InputError(`The ${format} file is damaged or incomplete. Save or download it again.`);
}

/** The colour of the pixel that holds a point, or of the nearest one. */
export function colourAt({ width, height, data }: Picture, x: number, y: number): Colour {
  const column = Math.min(Math.max(Math.floor(x), 0), width - 1);
  const row = Math.min(Math.max(Math.floor(y), 0), height - 1);
  const at = 4 * (row * width + column);
  return [data[at], data[at + 1], data[at + 2], data[at + 3]];
}

/** The greatest difference in any channel between a colour and the one at an offset of `data`. */
export function contrast(colour: ArrayLike<number>, data: ArrayLike<number>, at = 0): number {
  return Math.max(
    Math.abs(colour[0] - data[at]),
    Math.abs(colour[1] - data[at + 1]),
    Math.abs(colour[2] - data[at + 2]),
    Math.abs(colour[3] - data[at + 3]),
  );
}

/** A byte for each pixel of `data`, from its offset. A run of one colour, as most of a drawing is, takes one call. */
export function mapColours(data: Uint8Array, byteAt: (at: number) => number): Uint8Array {
  const pixels = new Int32Array(data.buffer);
  const bytes = new Uint8Array(pixels.length);
  for (let i = 0, byte = byteAt(0), last = pixels[0]; i < bytes.length; i++) {
    if (pixels[i] !== last) {
      last = pixels[i];
      byte = byteAt(4 * i);
    }
    bytes[i] = byte;
  }
  return bytes;
}

export function medianColour(colours: Colour[]): Colour {
  const values = new Uint8Array(colours.length);
  const median = (channel: number) => {
    for (let i = 0; i < values.length; i++) values[i] = colours[i][channel];
    return values.sort()[values.length >> 1];
  };
  return [median(0), median(1), median(2), median(3)];
}

/** The picture at a size that is quick to work on, and how many of the file's pixels each of its own spans. */
export function toWorkingSize(full: Picture): { picture: Picture; zoom: number } {
  const zoom = Math.ceil(Math.sqrt((full.width * full.height) / MAX_WORKING_PIXELS));
  if (zoom === 1) return { picture: full, zoom };
  const width = Math.floor(full.width / zoom);
  const height = Math.floor(full.height / zoom);
  const data = new Uint8Array(4 * width * height);
  const sums = new Uint16Array(4 * width);
  for (let row = 0; row < height; row++) {
    sums.fill(0);
    for (let y = row * zoom; y < (row + 1) * zoom; y++) {
      for (let x = 0, from = 4 * y * full.width; x < width * zoom; x++) {
        const to = 4 * Math.floor(x / zoom);
        for (let channel = 0; channel < 4; channel++) sums[to + channel] += full.data[from++];
      }
    }
    for (let i = 0; i < sums.length; i++) data[row * sums.length + i] = sums[i] / (zoom * zoom);
  }
  return { picture: { width, height, data }, zoom };
}
