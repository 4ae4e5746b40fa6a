import { lerp } from '../../ecs/index.ts';
import { type Colour, colourAt, contrast, mapColours, medianColour, type Picture } from './picture.ts';

const SAMPLES_PER_SIDE = 96;
/** Colours with less contrast than this count as one paint. */
export const SAME_PAINT = 24;
const MAX_PAINTS = 8;
/** A colour on less than this share of the picture is a detail, and no paint. */
const LEAST_SHARE = 0.003;

/** A colour that covers a good part of a picture. */
export interface Paint {
  colour: Colour;
  share: number;
}

/** The paints among some colours, the commonest first. There is always at least one. */
function paintsAmong(colours: Colour[]): Paint[] {
  const paints: Paint[] = [];
  let rest = colours;
  while (paints.length < MAX_PAINTS && rest.length > 0) {
    const bins = new Map<number, Colour[]>();
    for (const colour of rest) {
      const key = colour.reduce((bits, channel) => (bits << 4) | (channel >> 4), 0);
      if (!bins.get(key)?.push(colour)) bins.set(key, [colour]);
    }
    const colour = medianColour([...bins.values()].reduce((a, b) => (b.length > a.length ? b : a)));
    const others = rest.filter((other) => contrast(colour, other) >= SAME_PAINT);
    const share = (rest.length - others.length) / colours.length;
    if (share < LEAST_SHARE && paints.length > 0) break;
    paints.push({ colour, share });
    rest = others;
  }
  return paints.sort((a, b) => b.share - a.share);
}

const fractions = Array.from({ length: SAMPLES_PER_SIDE }, (_, i) => (i + 0.5) / SAMPLES_PER_SIDE);

export function paintsOf(picture: Picture): Paint[] {
  return paintsAmong(
    fractions.flatMap((y) => fractions.map((x) => colourAt(picture, x * picture.width, y * picture.height))),
  );
}

/** The commonest colour along the picture's edge. */
export function edgeColour(picture: Picture): Colour {
  const { width, height } = picture;
  const edge = fractions.flatMap((fraction) => [
    colourAt(picture, fraction * width, 0),
    colourAt(picture, fraction * width, height),
    colourAt(picture, 0, fraction * height),
    colourAt(picture, width, fraction * height),
  ]);
  return paintsAmong(edge)[0].colour;
}

/** Uneven ground is measured this many times in the span of a window, at these places across and down it. */
const STEPS_PER_WINDOW = 3;
const WINDOW = [-0.5, -0.25, 0, 0.25, 0.5];
/** Light changes so slowly that squares of this many pixels a side share one ground. */
const BLOCK = 4;
/** The ground is looked at in this many places a side. It is uneven if this share of them differ a little from the next. */
const LIGHT_PROBES = 8;
const UNEVEN_SHARE = 0.4;
/** Of a large picture only every so many pixels are counted: a prime, so that all columns have their turn. */
const SAMPLE_STRIDE = 13;
const ENOUGH_SAMPLES = 20_000;

/** How much each pixel differs from one colour. */
export function contrastWith({ data }: Picture, colour: Colour): Uint8Array {
  return mapColours(data, (at) => contrast(colour, data, at));
}

/** The median colour in a window, whose middle and side are given as shares of the picture. */
function groundNear(picture: Picture, x: number, y: number, span: number): Colour {
  const colours: Colour[] = [];
  for (const dy of WINDOW) {
    for (const dx of WINDOW) {
      colours.push(colourAt(picture, (x + dx * span) * picture.width, (y + dy * span) * picture.height));
    }
  }
  return medianColour(colours);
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
  const grounds = steps.map((y) => steps.map((x) => groundNear(picture, x, y, span)));
  const contrasts = new Uint8Array(width * height);
  const ground = new Uint8Array(4);
  for (let top = 0; top < height; top += BLOCK) {
    const down = (top / height) * stepCount;
    const [above, below] = grounds.slice(Math.floor(down));
    const row = above.map((colour, i) => colour.map((value, channel) => lerp(value, below[i][channel], down % 1)));
    for (let left = 0; left < width; left += BLOCK) {
      const across = (left / width) * stepCount;
      const step = Math.floor(across);
      for (let i = 0; i < ground.length; i++) ground[i] = lerp(row[step][i], row[step + 1][i], across - step) + 0.5;
      for (let y = top; y < Math.min(top + BLOCK, height); y++) {
        const end = y * width + Math.min(left + BLOCK, width);
        for (let i = y * width + left; i < end; i++) contrasts[i] = contrast(ground, data, 4 * i);
      }
    }
  }
  return contrasts;
}

/** The contrast midway between the two groups, ground and ink, that the pixels fall into best (Otsu's method). */
export function dividingContrast(contrasts: Uint8Array): number {
  const counts = new Float64Array(256);
  const stride = contrasts.length > ENOUGH_SAMPLES * SAMPLE_STRIDE ? SAMPLE_STRIDE : 1;
  for (let i = 0; i < contrasts.length; i += stride) counts[contrasts[i]]++;
  const all = counts.reduce((sum, count) => sum + count);
  const total = counts.reduce((sum, count, value) => sum + count * value, 0);
  let best = { spread: 0, midway: 0 };
  for (let value = 0, below = 0, sum = 0; value < 255; value++) {
    below += counts[value];
    sum += counts[value] * value;
    const above = all - below;
    const low = sum / below;
    const high = (total - sum) / above;
    const spread = below * above * (high - low) * (high - low);
    if (spread > best.spread) best = { spread, midway: (low + high) / 2 };
  }
  return best.midway;
}
