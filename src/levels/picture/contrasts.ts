import { lerp } from '../../ecs/math.ts';
import { type Colour, colourAt, contrast, medianColour, type Picture } from './picture.ts';

/** Uneven ground is measured at this many steps across and down, each time in a window of this share of the picture. */
const LIGHT_STEPS = 12;
const LIGHT_WINDOW = 0.25;
const WINDOW_SAMPLES = 9;

/** How much each pixel differs from one colour. */
export function contrastWith({ data }: Picture, colour: Colour): Uint8Array {
  const contrasts = new Uint8Array(data.length / 4);
  for (let i = 0; i < contrasts.length; i++) contrasts[i] = contrast(colour, data, 4 * i);
  return contrasts;
}

function groundNear(picture: Picture, x: number, y: number): Colour {
  const offsets = Array.from({ length: WINDOW_SAMPLES }, (_, i) => (i / (WINDOW_SAMPLES - 1) - 0.5) * LIGHT_WINDOW);
  return medianColour(
    offsets.flatMap((dy) =>
      offsets.map((dx) => colourAt(picture, (x + dx) * picture.width, (y + dy) * picture.height)),
    ),
  );
}

/** How much each pixel differs from the ground around it, for a gradient or a photo of unevenly lit paper. */
export function contrastWithSurroundings(picture: Picture): Uint8Array {
  const { width, height, data } = picture;
  const steps = Array.from({ length: LIGHT_STEPS + 1 }, (_, i) => i / LIGHT_STEPS);
  const rows = steps.map((y) => {
    const grounds = steps.map((x) => groundNear(picture, x, y));
    return new Float64Array(4 * width).map((_, i) => {
      const across = ((i >> 2) / width) * LIGHT_STEPS;
      const step = Math.floor(across);
      return lerp(grounds[step][i & 3], grounds[step + 1][i & 3], across - step);
    });
  });
  const contrasts = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = (y / height) * LIGHT_STEPS;
    const above = rows[Math.floor(down)];
    const below = rows[Math.floor(down) + 1];
    const fraction = down - Math.floor(down);
    for (let i = 0, at = 4 * y * width; i < above.length; i++, at++) {
      const difference = Math.abs(data[at] - lerp(above[i], below[i], fraction));
      if (difference > contrasts[at >> 2]) contrasts[at >> 2] = difference;
    }
  }
  return contrasts;
}

/** The contrast midway between the two groups, ground and ink, that the pixels fall into best (Otsu's method). */
export function dividingContrast(contrasts: Uint8Array): number {
  const counts = new Float64Array(256);
  for (let i = 0; i < contrasts.length; i++) counts[contrasts[i]]++;
  const total = counts.reduce((sum, count, value) => sum + count * value, 0);
  let best = { spread: 0, midway: 0 };
  for (let value = 0, below = 0, sum = 0; value < 255; value++) {
    below += counts[value];
    sum += counts[value] * value;
    const above = contrasts.length - below;
    const low = sum / below;
    const high = (total - sum) / above;
    const spread = below * above * (high - low) * (high - low);
    if (spread > best.spread) best = { spread, midway: (low + high) / 2 };
  }
  return best.midway;
}
