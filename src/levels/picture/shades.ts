import { mapColours, type Picture } from './picture.ts';

/** No line is wider than twice this share of the picture's longer side. */
const LINE_REACH = 0.03;
/** Added to the paper's brightness, so that the grain of a dark desk does not count as much as ink. */
const DARK_FLOOR = 40;

/** One byte for each pixel. */
export interface Shades {
  width: number;
  height: number;
  values: Uint8Array;
}

/**
 * How far each pixel is from white, on a white ground. By its brightest channel (`Math.max`), strong colours and the
 * tints of ruled paper are nearly white; by its darkest (`Math.min`), they are ink.
 */
export function shadesOf({ width, height, data }: Picture, pick: (...channels: number[]) => number): Shades {
  const values = mapColours(data, (at) => Math.max(0, data[at + 3] - pick(data[at], data[at + 1], data[at + 2])));
  return { width, height, values };
}

export function inverted(shades: Shades): Shades {
  const values = new Uint8Array(shades.values.length);
  for (let i = 0; i < values.length; i++) values[i] = 255 - shades.values[i];
  return { ...shades, values };
}

/** The least value within `reach` along each row, with the rows turned into columns (van Herk's method). */
function leastAlongRows({ width, height, values }: Shades, reach: number): Shades {
  const side = 2 * reach + 1;
  const length = width + 2 * reach;
  const [row, fromLeft, fromRight] = [0, 1, 2].map(() => new Uint8Array(length));
  const least = new Uint8Array(values.length);
  for (let y = 0; y < height; y++) {
    row.fill(values[y * width], 0, reach).fill(values[(y + 1) * width - 1], reach);
    row.set(values.subarray(y * width, (y + 1) * width), reach);
    for (let first = 0; first < length; first += side) {
      const last = Math.min(first + side, length) - 1;
      for (let x = first, low = 255; x <= last; x++) fromLeft[x] = low = Math.min(low, row[x]);
      for (let x = last, low = 255; x >= first; x--) fromRight[x] = low = Math.min(low, row[x]);
    }
    for (let x = 0; x < width; x++) least[x * height + y] = Math.min(fromRight[x], fromLeft[x + 2 * reach]);
  }
  return { width: height, height: width, values: least };
}

function leastAround(shades: Shades, reach: number): Shades {
  return leastAlongRows(leastAlongRows(shades, reach), reach);
}

/** Averages each pixel with its neighbours, which takes out a photo's grain. */
function softened({ width, height, values }: Shades): Shades {
  const soft = values.slice();
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      soft[at] = (2 * values[at] + values[at - 1] + values[at + 1] + values[at - width] + values[at + width]) / 6;
    }
  }
  return { width, height, values: soft };
}

/**
 * The share of the paper's light that lines take, from 0 to 255. A line is darker than the paper on both its sides, so
 * shadows, a desk and the edge of the sheet are none.
 */
export function linesIn(shades: Shades): Shades {
  const reach = Math.ceil(LINE_REACH * Math.max(shades.width, shades.height));
  const soft = softened(shades);
  const paper = leastAround(inverted(leastAround(soft, reach)), reach).values;
  const values = new Uint8Array(paper.length);
  for (let i = 0; i < values.length; i++) {
    values[i] = (255 * (paper[i] + soft.values[i] - 255)) / (paper[i] + DARK_FLOOR);
  }
  return { ...shades, values };
}
