import { hypot } from '../../ecs/index.ts';
import { barsAcross, withoutBar } from './bars.ts';
import { type Finding, findRoad, isPenLine } from './figure.ts';
import type { Guess } from './guesses.ts';
import { type Mask, thickened, withoutThinLines } from './mask.ts';
import { quantile } from './midline.ts';
import type { Outline } from './outline.ts';
import { outlineOf } from './outline.ts';
import type { Picture } from './picture.ts';
import { colourAt } from './picture.ts';
import type { Ring } from './ring.ts';

const MAX_BARS = 3;
/** Lines and gaps up to these shares of the strokes' thickness are mended. */
export const MENDS = [0.2, 0.45];
/** A pen may skip by this share of the picture's mean side. */
const PEN_SKIP = 0.01;
/** Ink is spread by a square, which reaches this many times its radius, on average over all slants. */
const MEAN_SQUARE_REACH = 4 / Math.PI;

function findDrawnRoad(picture: Picture, mask: Mask): Finding {
  const finding = findRoad(mask);
  if (finding.kind === 'nothing') return finding;
  const edges = finding.kind === 'ring' ? [finding.ring.outer, finding.ring.inner] : [outlineOf(mask, finding.figure)];
  return edges.every((edge) => isDrawn(picture, edge)) ? finding : { kind: 'nothing' };
}

/** Outlines that a start line joins are followed from outside, which misses walls between stretches. This sees them. */
function fromWithin(mask: Mask, hollow: Ring): Ring {
  for (const bar of barsAcross(mask, hollow).slice(0, MAX_BARS)) {
    const opened = findRoad(withoutBar(mask, hollow, bar));
    if (opened.kind === 'ring' && opened.ring.outlined && !opened.ring.hollow) return opened.ring;
  }
  return hollow;
}

/** The ring that shows once lines and gaps much thinner than the strokes are gone. */
function withoutScratches(picture: Picture, mask: Mask, thickness: number): Ring | undefined {
  for (const radius of new Set(MENDS.map((share) => Math.max(1, Math.round(share * thickness))))) {
    const mended = findDrawnRoad(picture, withoutThinLines(mask, radius));
    if (mended.kind === 'ring' && !isPenLine(mended.ring)) return mended.ring;
  }
  return undefined;
}

/** The ring that shows once the skips of a thin pen, or the dots of a spray, have run together. */
function withoutSkips(mask: Mask, thickness: number): Ring | undefined {
  const radius = Math.ceil((PEN_SKIP * (mask.width + mask.height)) / 4);
  if (thickness > 2 * radius) return undefined;
  const mended = findRoad(thickened(mask, radius));
  if (mended.kind !== 'ring') return undefined;
  const { loop, outlined } = mended.ring;
  const spread = radius * MEAN_SQUARE_REACH;
  const halfWidth = loop.halfWidth.map((value) => (outlined ? value + spread : Math.max(value - spread, 1)));
  return { ...mended.ring, loop: { ...loop, halfWidth } };
}

/** What a guess shows as it is or, where that makes a ring of a fault, with its small flaws mended. */
export function judge(picture: Picture, { mask, whole, mend }: Guess): Finding {
  const finding = findDrawnRoad(picture, mask);
  if (finding.kind === 'ring') {
    const { ring } = finding;
    if (ring.hollow) return { kind: 'ring', ring: fromWithin(mask, ring) };
    if (!isPenLine(ring)) return finding;
    if (!whole) return { kind: 'nothing' };
    // The line may be the outer outline of a road whose inner one has a skip.
    const band = mend ? withoutSkips(mask, ring.width) : undefined;
    return band?.outlined ? { kind: 'ring', ring: band } : finding;
  }
  if (!mend || finding.kind === 'nothing') return finding;
  const skips = whole && finding.kind === 'open';
  const ring =
    (skips ? withoutSkips(mask, finding.thickness) : undefined) ?? withoutScratches(picture, mask, finding.thickness);
  return ring ? { kind: 'ring', ring } : finding;
}

const SAMPLES = 60;
/** Colours are averaged this many pixels to each side of an edge, which takes out a photo's grain. */
const REACH = 3;
/** A drawn edge changes the colour by at least this, also in pale pencil. */
const LEAST_STEP = 6;

/** How much the colour changes across a point, whichever way that is. */
function stepAt(picture: Picture, x: number, y: number): number {
  if (x <= 0 || y <= 0 || x >= picture.width || y >= picture.height) return Infinity;
  const across = [0, 0, 0, 0];
  const down = [0, 0, 0, 0];
  for (let dy = 0.5 - REACH; dy < REACH; dy++) {
    for (let dx = 0.5 - REACH; dx < REACH; dx++) {
      colourAt(picture, x + dx, y + dy).forEach((value, channel) => {
        across[channel] += Math.sign(dx) * value;
        down[channel] += Math.sign(dy) * value;
      });
    }
  }
  return Math.max(...across.map((sum, channel) => hypot(sum, down[channel]))) / (2 * REACH * REACH);
}

/** Whether an outline follows something drawn. Uneven light and shadows make shapes too, but theirs have no edge. */
function isDrawn(picture: Picture, { x, z }: Outline): boolean {
  const steps = new Float64Array(SAMPLES).map((_, sample) => {
    const point = Math.floor((sample * x.length) / SAMPLES);
    return stepAt(picture, x[point], z[point]);
  });
  return quantile(steps, 0.3) >= LEAST_STEP;
}
