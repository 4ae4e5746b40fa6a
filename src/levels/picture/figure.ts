import { isPinched } from './bars.ts';
import { findBranch, type Spot } from './branches.ts';
import type { Mask } from './mask.ts';
import { quantile } from './midline.ts';
import { outlineOf } from './outline.ts';
import { boxArea, findRegions, holesIn, isPageLike, type Region, widestIn } from './regions.ts';
import { measureRing, type Ring } from './ring.ts';

/** A figure whose box is less than this share of the picture is a speck or a letter. */
const LEAST_FIGURE = 0.002;
/** An infield takes at least this share of its figure's box. */
const LEAST_INFIELD = 0.01;
const MAX_INFIELDS = 3;
/** Lap lengths in road widths: a shorter ring is a blot with a hole, and a longer one a pen line. */
const SHORTEST_LAP = 4.5;
const PEN_LINE_LAP = 150;
/** Two outlines make a road if its widest part is at most this many times its narrowest, and they are about as bold. */
const BAND_SPREAD = 4.5;
const BOLDNESS_SPREAD = 2.5;
/** Below this unevenness, a ring was drawn to be a road, whatever else speaks against it. */
const EVEN = 0.1;
/** A ring with less of holes than this is one road with lines painted on it. */
const MARKINGS_SHARE = 0.35;
/** A frame may be all of the picture's rim, and holds a figure of some size. As shares of what is around them. */
const FRAME = { cover: 0.96, content: 0.15 };
/** Figures that fill this much of a thin line are islands, and it is the outline of a road around them. */
const ISLANDS_SHARE = 0.3;
/** Beside a larger figure that is no loop, a ring counts if its box is this share of that one's. */
const RIVAL_SHARE = 0.25;

/** What a mask shows. `thickness` is that of the main figure's strokes, in pixels. */
export type Finding =
  | { kind: 'ring'; ring: Ring }
  | { kind: 'branch'; spot: Spot; figure: Region; thickness: number }
  | { kind: 'open'; figure: Region; thickness: number }
  | { kind: 'nothing' };

export function isPenLine(ring: Ring): boolean {
  return !ring.outlined && ring.length > PEN_LINE_LAP * ring.width;
}

function thicknessOf(mask: Mask, figure: Region): number {
  const holes = figure.children.filter((hole) => hole.filledArea > LEAST_INFIELD * boxArea(figure));
  return (2 * figure.area) / [figure, ...holes].reduce((sum, region) => sum + outlineOf(mask, region).x.length, 0);
}

function areAlike(mask: Mask, figure: Region, other: Region): boolean {
  const ratio = thicknessOf(mask, figure) / thicknessOf(mask, other);
  return ratio < BOLDNESS_SPREAD && ratio > 1 / BOLDNESS_SPREAD;
}

function isRoadShaped(mask: Mask, ring: Ring): boolean {
  const { length, width, hollow, outlined, loop } = ring;
  if (length < SHORTEST_LAP * width || (hollow && isPinched(mask, ring))) return false;
  return !outlined || quantile(loop.halfWidth, 0.97) < BAND_SPREAD * quantile(loop.halfWidth, 0.03);
}

/** The rings that could be a figure's road: its ink around one of its holes, or the band inside it. */
function ringsOf(mask: Mask, figure: Region, infields: Region[]): Ring[] {
  const rings = infields.flatMap((infield) => {
    const ring = measureRing(mask, figure, infield);
    return figure.children.includes(infield) || ring.holeShare < MARKINGS_SHARE ? [ring] : [];
  });
  const innerLine = infields[0] && widestIn(infields[0]);
  if (!innerLine || boxArea(innerLine) < LEAST_INFIELD * boxArea(figure)) return rings;
  const band = measureRing(mask, infields[0], innerLine);
  const isBand = areAlike(mask, figure, innerLine) || (band.unevenness < EVEN && isPenLine(rings[0]));
  return isBand ? [...rings, band] : rings;
}

/** The widest road that a figure holds, or what is wrong with it. */
function readFigure(mask: Mask, figure: Region): Finding {
  const holes = holesIn(figure)
    .filter((hole) => hole.filledArea > LEAST_INFIELD * boxArea(figure))
    .sort((a, b) => b.filledArea - a.filledArea);
  let best: Ring | undefined;
  let fork: Spot | undefined;
  for (const ring of ringsOf(mask, figure, holes.slice(0, MAX_INFIELDS))) {
    const branch = findBranch(mask, ring);
    fork ??= branch;
    if (!branch && isRoadShaped(mask, ring) && ring.width > (best?.width ?? 0)) best = ring;
  }
  const islands = holes.slice(1).reduce((sum, hole) => sum + hole.filledArea, 0);
  const outlinesJunction = fork && best && !best.outlined && islands > ISLANDS_SHARE * figure.filledArea;
  if (best && !outlinesJunction) return { kind: 'ring', ring: best };
  const thickness = thicknessOf(mask, figure);
  return fork ? { kind: 'branch', spot: fork, figure, thickness } : { kind: 'open', figure, thickness };
}

/** Reads a figure, or what stands inside it if it is only a frame or a line drawn round the course. */
function readFramed(mask: Mask, figure: Region): Finding {
  const own = readFigure(mask, figure);
  const ring = own.kind === 'ring' ? own.ring : undefined;
  const isEven = ring !== undefined && ring.unevenness < EVEN;
  const fillsPicture = figure.filledArea > FRAME.cover * mask.ink.length;
  const opening = widestIn(figure);
  const content = opening && widestIn(opening);
  if (!content || boxArea(content) < FRAME.content * boxArea(opening)) {
    // Ground that was taken for ink makes a ring round the drawing.
    return fillsPicture && !isEven ? { kind: 'nothing' } : own;
  }
  const isFrame = fillsPicture || isPageLike(mask, opening);
  if (!isFrame && !(ring && isPenLine(ring))) return own;
  const inner = readGround(mask, opening);
  if (inner.kind === 'ring' && !isPenLine(inner.ring)) return inner;
  const isSquareRoad = isEven && !isPenLine(ring) && (ring.outlined || !fillsPicture);
  return isFrame && !isSquareRoad ? inner : own;
}

/** Reads the figure that spreads furthest on some ground or, if that is an axis or the edge of a page, the next. */
function readGround(mask: Mask, ground: Region): Finding {
  const [figure, next] = ground.children.toSorted((a, b) => boxArea(b) - boxArea(a));
  if (!figure || boxArea(figure) < LEAST_FIGURE * mask.ink.length) return { kind: 'nothing' };
  const finding = readFramed(mask, figure);
  if (finding.kind === 'ring' || !next || boxArea(next) < RIVAL_SHARE * boxArea(figure)) return finding;
  // Two lines of one pen are the outlines of one road, so a fault in either counts.
  if (areAlike(mask, figure, next)) return finding;
  const other = readFramed(mask, next);
  return other.kind === 'ring' ? other : finding;
}

/** Looks for a road in the ink. Captions and specks around it are passed over. */
export function findRoad(mask: Mask): Finding {
  return readGround(mask, findRegions(mask));
}
