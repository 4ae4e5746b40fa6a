import { type Colour, colourAt, contrast, medianColour, type Picture } from './picture.ts';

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
