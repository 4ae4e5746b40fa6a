import { type Loop, lengthOf, mean } from '../course/loop.ts';
import { isUnevenlyLit } from './contrasts.ts';
import { MENDS } from './judge.ts';
import { findLooseEnd } from './loose-end.ts';
import { isInk, type Mask, withoutThinLines } from './mask.ts';
import { distanceTo, type Outline, outlineThrough } from './outline.ts';
import { isSheetShaped, isUndrawn, SAME_LAP, tracePhoto } from './photo.ts';
import type { Picture } from './picture.ts';
import { findRegions, holesIn, type Region } from './regions.ts';
import { type Ring, roadOf } from './ring.ts';
import { searchPicture, type Verdict } from './search.ts';
import { type Fault, stripOf, type Trace, type TracedRoad, traceFigure } from './trace.ts';

/** A ring whose width strays by less than this share was drawn as a road. */
const EVEN = 0.12;
/** A broad road's lap is at most this many of its widths. */
const BROAD_LAP = 100;
/** A line has two ends. With more joins it may be pieced together from other things. */
const MOST_JOINS = 2;
/** A traced line that is narrower than this share of a ring is a stripe on that road, or its outline. */
const LEAST_WIDTH_SHARE = 0.6;
/** A traced line follows a ring if it strays from it by at most its width and this share of the lap. */
const STRAY = 0.01;

/** A road in pixels. `width` is that of the line where nothing adds to it, and `length` that of a lap. */
export interface Road extends TracedRoad {
  width: number;
  length: number;
  /** The ring that it is, unless it was traced. */
  ring?: Ring;
}

/** Traces the figure whose box is most like a region's, with its flaws mended if they spoil it. */
function traceLike(mask: Mask, like: Region): Trace | undefined {
  const difference = ({ left, right, y, bottom }: Region) =>
    Math.abs(left - like.left) + Math.abs(right - like.right) + Math.abs(y - like.y) + Math.abs(bottom - like.bottom);
  const figureIn = (within: Mask) => {
    const root = findRegions(within);
    return [root, ...root.children.flatMap((figure) => holesIn(figure))]
      .flatMap((ground) => ground.children.map((figure) => ({ figure, ground })))
      .sort((a, b) => difference(a.figure) - difference(b.figure))
      .at(0);
  };
  const drawn = figureIn(mask);
  if (!drawn) return undefined;
  const trace = traceFigure(mask, drawn.figure, drawn.ground);
  if (trace?.kind === 'road') return trace;
  const { width } = stripOf(mask, drawn.figure);
  for (const radius of new Set(MENDS.map((share) => Math.max(1, Math.round(share * width))))) {
    const mended = withoutThinLines(mask, radius);
    const found = figureIn(mended);
    // Where no flaw is gone, mending has only blurred the crossings.
    if (!found || found.figure.children.length === drawn.figure.children.length) continue;
    const again = traceFigure(mended, found.figure, found.ground);
    if (again?.kind === 'road') return again;
  }
  return trace;
}

function traceVerdict({ finding, mask }: Verdict): Trace | undefined {
  return traceLike(mask, finding.kind === 'ring' ? finding.ring.region : finding.figure);
}

function keepsTo(loop: Loop, outline: Outline, slack: number): boolean {
  return loop.x.every((x, i) => distanceTo(outline, x, loop.z[i]) < slack);
}

function follows(loop: Loop, ring: Ring): boolean {
  const isAsLong = Math.abs(lengthOf(loop) - ring.length) < SAME_LAP * ring.length;
  return isAsLong && keepsTo(loop, outlineThrough(ring.loop.x, ring.loop.z), ring.width + STRAY * ring.length);
}

function roadOfTrace(trace: Trace | undefined): Road | Fault | undefined {
  if (trace?.kind !== 'road') return trace;
  return { ...trace, width: 2 * mean(trace.loop.halfWidth), length: lengthOf(trace.loop) };
}

/** A ring as the road, unless tracing shows that it leaves out a part that crosses or touches it. */
function roadOfRing(ring: Ring, trace: Trace | undefined): Road | Fault | undefined {
  const { width, length } = ring;
  const road: Road = { kind: 'road', loop: roadOf(ring), joins: [], meetsItself: false, ring, width, length };
  if (trace?.kind !== 'road') return road;
  if (follows(trace.loop, ring)) return { ...road, joins: trace.joins };
  const isStripe = ring.unevenness < EVEN && 2 * mean(trace.loop.halfWidth) < LEAST_WIDTH_SHARE * width;
  const addsPart = trace.meetsItself && lengthOf(trace.loop) > (1 + SAME_LAP) * length;
  return addsPart && !isStripe && trace.joins.length <= MOST_JOINS ? roadOfTrace(trace) : road;
}

/** What the search alone takes to be wrong. */
function faultOf({ finding, mask }: Verdict): Fault | undefined {
  if (finding.kind === 'ring') return undefined;
  return { kind: finding.kind, spot: finding.kind === 'branch' ? finding.spot : findLooseEnd(mask, finding.figure) };
}

/** Whether a verdict is an unbroken ring of ink from which nothing stands out. Tracing it would only take time. */
function isPlainRing({ finding, mask }: Verdict): boolean {
  if (finding.kind !== 'ring' || finding.ring.outlined) return false;
  const { loop, outer, inner, width } = finding.ring;
  const centre = outlineThrough(loop.x, loop.z);
  const stride = Math.ceil(width / 4);
  const isSmooth = ({ x, z }: Outline) => x.every((_, i) => i % stride > 0 || distanceTo(centre, x[i], z[i]) < width);
  return loop.x.every((x, i) => isInk(mask, x, loop.z[i])) && isSmooth(outer) && isSmooth(inner);
}

function roadInDrawing(verdict: Verdict): Road | Fault | undefined {
  const trace = isPlainRing(verdict) ? undefined : traceVerdict(verdict);
  if (verdict.finding.kind === 'ring') return roadOfRing(verdict.finding.ring, trace);
  // The search takes every crossing for a branch, so tracing knows better where the fault is.
  const isTraceBetter = trace && (trace.kind === 'road' || verdict.finding.kind === 'branch');
  return isTraceBetter ? roadOfTrace(trace) : faultOf(verdict);
}

/** In a photo the search may take the desk, the sheet's edge or the paper round the line for a road. */
function roadInPhoto(picture: Picture, verdict: Verdict | undefined, onGuess: () => void): Road | Fault | undefined {
  const line = tracePhoto(picture, onGuess);
  const ring = verdict?.finding.kind === 'ring' ? verdict.finding.ring : undefined;
  if (ring && line?.kind === 'road' && follows(line.loop, ring)) return roadOfRing(ring, line);
  const found = verdict && roadInDrawing(verdict);
  if (found?.kind !== 'road') return roadOfTrace(line) ?? found;
  const outlined = found.ring?.outlined ?? false;
  if (isUndrawn(picture, found.loop, outlined)) return roadOfTrace(line);
  if (!line) return found;
  // Only a broad road can be too wide or too well painted to show as a line.
  const isBroad = found.length < BROAD_LAP * found.width && found.joins.length <= MOST_JOINS;
  const isPlain = found.ring ? found.ring.unevenness < EVEN : line.kind !== 'road';
  if (ring && outlined && line.kind === 'road') {
    // A band has a line round it that was drawn. That round the paper beside a drawing is the sheet's edge.
    if (isSheetShaped(ring.outer)) return roadOfTrace(line);
    if (keepsTo(line.loop, ring.outer, ring.width / 2)) return found;
  }
  return isBroad && isPlain ? found : roadOfTrace(line);
}

/**
 * The road in a picture, or what is wrong with it. The search finds a plain ring among scenery, and measures it best.
 * Tracing follows a road that crosses, touches or misses itself, and a line on photographed paper.
 */
export function roadIn(picture: Picture, onGuess: () => void): Road | Fault | undefined {
  const verdict = searchPicture(picture, onGuess);
  const ring = verdict?.finding.kind === 'ring' ? verdict.finding.ring : undefined;
  const isSuspect = ring && ring.unevenness > EVEN && isUndrawn(picture, ring.loop, true);
  if (isSuspect || isUnevenlyLit(picture)) return roadInPhoto(picture, verdict, onGuess);
  const found = verdict && roadInDrawing(verdict);
  if (found?.kind === 'road') return found;
  const line = tracePhoto(picture, onGuess);
  return line?.kind === 'road' ? roadOfTrace(line) : found;
}
