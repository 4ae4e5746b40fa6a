import type { Picture } from './picture.ts';

/** The share of a window that must be ink. Under a half, so that a chequered line becomes road. */
const MAJORITY = 0.44;

/** Which pixels are ink (1) and which are ground (0). Beyond the picture, all is ground. */
export interface Mask {
  width: number;
  height: number;
  ink: Uint8Array;
}

export function isInk({ width, height, ink }: Mask, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && ink[Math.floor(y) * width + Math.floor(x)] === 1;
}

export function maskAbove(
  { width, height }: Pick<Picture, 'width' | 'height'>,
  contrasts: Uint8Array,
  threshold: number,
): Mask {
  const ink = new Uint8Array(contrasts.length);
  const most = Math.floor(threshold);
  for (let i = 0; i < ink.length; i++) if (contrasts[i] > most) ink[i] = 1;
  return { width, height, ink };
}

/** Makes ink of each pixel that has more than `share` of ink in the square around it. */
function byShareAround({ width, height, ink }: Mask, radius: number, share: number): Mask {
  const side = 2 * radius + 1;
  const enough = share * side * side;
  const result = new Uint8Array(ink.length);
  // The ink of each column within the window's rows, with empty columns on both sides.
  const columns = new Int32Array(width + 2 * side);
  const addRow = (y: number, sign: number) => {
    if (y >= 0 && y < height) for (let x = 0; x < width; x++) columns[side + x] += sign * ink[y * width + x];
  };
  for (let y = 0; y < radius; y++) addRow(y, 1);
  for (let y = 0; y < height; y++) {
    addRow(y + radius, 1);
    addRow(y - radius - 1, -1);
    for (let x = -radius, sum = 0; x < width; x++) {
      sum += columns[side + x + radius] - columns[x + radius];
      if (x >= 0 && sum > enough) result[y * width + x] = 1;
    }
  }
  return { width, height, ink: result };
}

/** The mask without lines and gaps that are thinner than `radius`. */
export function withoutThinLines(mask: Mask, radius: number): Mask {
  return byShareAround(mask, radius, MAJORITY);
}

/** The mask with its ink spread by `radius` to every side. */
export function thickened(mask: Mask, radius: number): Mask {
  return byShareAround(mask, radius, 0);
}
