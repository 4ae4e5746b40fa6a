import {
  contrastWith,
  contrastWithSurroundings,
  dividingContrast,
  edgeColour,
  isUnevenlyLit,
  type Paint,
  paintsOf,
  SAME_PAINT,
} from './contrasts.ts';
import { type Mask, maskAbove } from './mask.ts';
import { type Colour, contrast, mapColours, type Picture } from './picture.ts';

/** Anything fainter than this is noise. */
const FAINTEST_INK = 10;
/** Other thresholds to try, as multiples of the best: low ones see a pale line, and a high one a thin verge. */
const OTHER_THRESHOLDS = [0.5, 0.2, 1.5];
/** Uneven light is measured in windows of these shares of the picture: for a wide road, and for a pen in a shadow. */
const LIGHT_SPANS = [0.25, 0.07];
const OTHER_LIGHT_THRESHOLDS = [0.5, 1.5];
/** The colour at the picture's edge is a frame, not the ground, if it covers less than this share. */
const LEAST_GROUND_SHARE = 0.2;
const MAX_ROAD_PAINTS = 4;
const DETAIL = 255;

/** One way to tell road from ground. */
export interface Guess {
  mask: Mask;
  /** Whether the ink is all that differs from the ground. Otherwise a thin line may be a mere seam between paints. */
  whole: boolean;
  /** Whether it is worth the time to mend thin lines and gaps, if they spoil the loop. */
  mend: boolean;
}

/** Guesses that are all tried before any of them is believed. */
export interface Stage {
  guesses: Iterable<Guess>;
  /** Whether a pen line ends the search. In a drawing it may yet be the outline of a pale road. */
  trustsPenLines?: boolean;
}

function* byThreshold(picture: Picture, contrasts: Uint8Array, factors: number[], mend: boolean): Generator<Guess> {
  const best = dividingContrast(contrasts);
  for (const threshold of new Set(factors.map((factor) => Math.max(FAINTEST_INK, factor * best)))) {
    yield { mask: maskAbove(picture, contrasts, threshold), whole: true, mend };
  }
}

/** The index of the paint that the colour at an offset of `data` is, or `DETAIL` for the likes of a start line. */
function nearestPaint(paints: Paint[], data: Uint8Array, at: number): number {
  let nearest = DETAIL;
  let least = 2 * SAME_PAINT;
  for (let paint = 0; paint < paints.length; paint++) {
    const difference = contrast(paints[paint].colour, data, at);
    if (difference < least) {
      least = difference;
      nearest = paint;
    }
  }
  return nearest;
}

/** Takes each paint in turn as the road's, for a picture with an infield, lakes or woods in colours of their own. */
function* byPaint(picture: Picture, paints: Paint[], ground: Colour): Generator<Guess> {
  const roads = paints.filter(({ colour }) => contrast(colour, ground) >= SAME_PAINT).slice(0, MAX_ROAD_PAINTS);
  if (roads.length < 2) return;
  const indices = mapColours(picture.data, (at) => nearestPaint(paints, picture.data, at));
  for (const road of roads) {
    const wanted = paints.indexOf(road);
    const ink = new Uint8Array(indices.length);
    for (let i = 0; i < ink.length; i++) ink[i] = indices[i] === wanted || indices[i] === DETAIL ? 1 : 0;
    yield { mask: { width: picture.width, height: picture.height, ink }, whole: false, mend: true };
  }
}

/** The ways to tell road from ground in a picture, the likeliest first. Each is worked out only when it is asked for. */
export function* stagesFor(picture: Picture): Generator<Stage> {
  const lit: Uint8Array[] = [];

  function* byLight(): Generator<Guess> {
    for (const span of LIGHT_SPANS) {
      lit.push(contrastWithSurroundings(picture, span));
      yield* byThreshold(picture, lit[lit.length - 1], [1], true);
    }
  }

  if (isUnevenlyLit(picture)) yield { guesses: byLight(), trustsPenLines: true };

  const paints = paintsOf(picture);
  const edge = edgeColour(picture);
  const atEdge = paints.find(({ colour }) => contrast(colour, edge) < SAME_PAINT);
  const ground = atEdge && atEdge.share >= LEAST_GROUND_SHARE ? atEdge : paints[0];
  const contrasts = contrastWith(picture, ground.colour);

  function* usual(): Generator<Guess> {
    for (const lighter of lit) yield* byThreshold(picture, lighter, OTHER_LIGHT_THRESHOLDS, false);
    yield* byThreshold(picture, contrasts, [1], true);
    yield* byPaint(picture, paints, ground.colour);
  }

  function* lastResorts(): Generator<Guess> {
    yield* byThreshold(picture, contrasts, OTHER_THRESHOLDS, false);
    const otherGround = ground === atEdge ? paints[0].colour : edge;
    if (contrast(otherGround, ground.colour) >= SAME_PAINT) {
      yield* byThreshold(picture, contrastWith(picture, otherGround), [1], false);
    }
  }

  yield { guesses: usual() };
  yield { guesses: lastResorts() };
}
