import { lerp } from '../../ecs/math.ts';
import { SAME_PAINT } from './palette.ts';
import { type Colour, colourAt, contrast, medianColour, type Picture } from './picture.ts';

/** Uneven ground is measured this many times in the span of a window, on a grid of this many samples a side. */
const STEPS_PER_WINDOW = 3;
const WINDOW_SAMPLES = 7;
/** The ground is looked at in this many places a side. It is uneven if this share of them differ a little from the next. */
const LIGHT_PROBES = 8;
const UNEVEN_SHARE = 0.4;

/** How much each pixel differs from one colour. */
export function contrastWith({ data }: Picture, colour: Colour): Uint8Array {
  const contrasts = new Uint8Array(data.length / 4);
  for (let i = 0; i < contrasts.length; i++) contrasts[i] = contrast(colour, data, 4 * i);
  return contrasts;
}

function groundNear(picture: Picture, x: number, y: number, span: number): Colour {
  const offsets = Array.from({ length: WINDOW_SAMPLES }, (_, i) => (i / (WINDOW_SAMPLES - 1) - 0.5) * span);
  return medianColour(
    offsets.flatMap((dy) =>
      offsets.map((dx) => colourAt(picture, (x + dx) * picture.width, (y + dy) * picture.height)),
    ),
  );
}

/** Whether the ground changes gradually, as in a photo. That of a drawing is the same, or else quite another paint. */
export function isUnevenlyLit(picture: Picture): boolean {
  const span = 1 / LIGHT_PROBES;
  let gradual = 0;
  for (let y = span / 2; y < 1; y += span) {
    for (let x = span / 2; x < 1; x += span) {
      const here = groundNear(picture, x, y, span);
      const beside = [groundNear(picture, x + span, y, span), groundNear(picture, x, y + span, span)];
      if (beside.some((other) => contrast(here, other) > 1 && contrast(here, other) < SAME_PAINT)) gradual++;
    }
  }
  return gradual * span * span > UNEVEN_SHARE;
}

/**
 * How much each pixel differs from the ground around it, for a gradient or a photo of unevenly lit paper. `span` is
 * the share of the picture in which the ground is measured: over twice the width of any road that it can see.
 */
export function contrastWithSurroundings(picture: Picture, span: number): Uint8Array {
  const stepCount = Math.round(STEPS_PER_WINDOW / span);
  const { width, height, data } = picture;
  const steps = Array.from({ length: stepCount + 1 }, (_, i) => i / stepCount);
  const rows = steps.map((y) => {
    const grounds = steps.map((x) => groundNear(picture, x, y, span));
    return new Float64Array(4 * width).map((_, i) => {
      const across = ((i >> 2) / width) * stepCount;
      const step = Math.floor(across);
      return lerp(grounds[step][i & 3], grounds[step + 1][i & 3], across - step);
    });
  });
  const contrasts = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = (y / height) * stepCount;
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
