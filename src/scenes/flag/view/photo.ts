/** Red, green, blue and opacity for each pixel, in rows. */
export interface Photo {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** WebGL gives rows from the bottom, and colours multiplied by their opacity. Picture files have neither. */
export function straightened({ width, height, pixels }: Photo): Photo {
  const straight = new Uint8ClampedArray(pixels.length);
  const rowLength = 4 * width;
  for (let row = 0; row < height; row++) {
    straight.set(pixels.subarray(row * rowLength, (row + 1) * rowLength), (height - 1 - row) * rowLength);
  }
  for (let at = 0; at < straight.length; at += 4) {
    const opacity = straight[at + 3] / 255;
    if (opacity === 0 || opacity === 1) continue;
    for (let channel = at; channel < at + 3; channel++) straight[channel] /= opacity;
  }
  return { width, height, pixels: new Uint8Array(straight.buffer) };
}
