import { findBranch, type Spot } from './branches.ts';
import type { Mask } from './mask.ts';
import { quantile } from './midline.ts';
import { outlineOf } from './outline.ts';
import { boxArea, findRegions, holesIn, mainFigure, type Region } from './regions.ts';
import { measureRing, type Ring } from './ring.ts';

/** A figure whose box is less than this share of the picture is a speck or a letter. */
const LEAST_FIGURE = 0.002;
/** An infield takes at least this share of its figure's box. */
const LEAST_INFIELD = 0.01;
const MAX_INFIELDS = 4;
/** Lap lengths in road widths: a shorter ring is a blot with a hole, and a longer one a pen line. */
const SHORTEST_LAP = 4.5;
const PEN_LINE_LAP = 150;
/** Two outlines make a road if its widest part is at most this many times its narrowest, and they are about as bold. */
const BAND_SPREAD = 4.5;
const BOLDNESS_SPREAD = 2.5;
/** A ring with less ground in it than this is one road with lines painted on it. */
const MARKINGS_SHARE = 0.3;
/** A frame's opening fills its box, takes up much of the picture, and holds a figure of some size. */
const FRAME = { squareness: 0.96, opening: 0.45, content: 0.15, unevenness: 0.15 };
/** Islands that fill this much of a thin line make it the outline of a road around them. */
const ISLANDS_SHARE = 0.3;

/** What a mask shows. `thickness` is that of the main figure's strokes, in pixels. */
export type Finding =
  | { kind: 'ring'; ring: Ring }
  | { kind: 'branch'; spot: Spot; thickness: number }
  | { kind: 'open'; figure: Region; thickness: number }
  | { kind: 'nothing' };

export function isPenLine(ring: Ring): boolean {
  return !ring.hollow && ring.length > PEN_LINE_LAP * ring.width;
}

function thicknessOf(mask: Mask, figure: Region): number {
  const holes = figure.children.filter((hole) => hole.filledArea > LEAST_INFIELD * boxArea(figure));
  return (2 * figure.area) / [figure, ...holes].reduce((sum, region) => sum + outlineOf(mask, region).x.length, 0);
}

/** Whether all of a ring is one road, rather than a road and something else inside it. */
function isOneRoad(mask: Mask, ring: Ring, figure: Region, infield: Region): boolean {
  if (ring.length < SHORTEST_LAP * ring.width) return false;
  const innerLine = ring.holes.flatMap((hole) => hole.children).find((line) => line.children.includes(infield));
  if (!ring.hollow) return !innerLine || ring.groundShare < MARKINGS_SHARE;
  if (quantile(ring.loop.halfWidth, 0.97) > BAND_SPREAD * quantile(ring.loop.halfWidth, 0.03)) return false;
  const boldness = innerLine ? thicknessOf(mask, innerLine) / thicknessOf(mask, figure) : 1;
  return boldness < BOLDNESS_SPREAD && boldness > 1 / BOLDNESS_SPREAD;
}

/** Tries a figure's largest holes as the infield, and keeps the widest road. */
function readFigure(mask: Mask, figure: Region): Finding {
  const outer = outlineOf(mask, figure);
  const infields = holesIn(figure)
    .filter((hole) => hole.filledArea > LEAST_INFIELD * boxArea(figure))
    .sort((a, b) => b.filledArea - a.filledArea)
    .slice(0, MAX_INFIELDS);
  let best: Ring | undefined;
  let fork: Spot | undefined;
  for (const infield of infields) {
    const ring = measureRing(mask, figure, outer, infield);
    const branch = findBranch(mask, ring);
    fork ??= branch;
    if (!branch && isOneRoad(mask, ring, figure, infield) && ring.width > (best?.width ?? 0)) best = ring;
  }
  const islands = infields.slice(1).reduce((sum, hole) => sum + hole.filledArea, 0);
  const outlinesJunction = fork && best && isPenLine(best) && islands > ISLANDS_SHARE * figure.filledArea;
  if (best && !outlinesJunction) return { kind: 'ring', ring: best };
  const thickness = thicknessOf(mask, figure);
  return fork ? { kind: 'branch', spot: fork, thickness } : { kind: 'open', figure, thickness };
}

/** Reads a figure, or what stands inside it if it is only a frame. */
function readFramed(mask: Mask, figure: Region): Finding {
  const own = readFigure(mask, figure);
  const opening = mainFigure(figure);
  const content = opening && mainFigure(opening);
  const ring = own.kind === 'ring' ? own.ring : undefined;
  const fillsPicture = figure.filledArea > FRAME.squareness * mask.ink.length;
  if (!content || boxArea(content) < FRAME.content * boxArea(opening)) {
    // Ground that was taken for ink makes a ring round the drawing.
    return fillsPicture && ring && ring.unevenness > FRAME.unevenness ? { kind: 'nothing' } : own;
  }
  const isSquare = opening.filledArea > FRAME.squareness * boxArea(opening);
  const isFrame = fillsPicture || (isSquare && opening.filledArea > FRAME.opening * mask.ink.length);
  if (!isFrame && !(ring && isPenLine(ring))) return own;
  const inner = readFramed(mask, content);
  if (inner.kind === 'ring' && !isPenLine(inner.ring)) return inner;
  const isRoad = ring && (ring.hollow || !isPenLine(ring)) && ring.unevenness < FRAME.unevenness;
  const isBolder = thicknessOf(mask, figure) > thicknessOf(mask, content) / BOLDNESS_SPREAD;
  return isFrame && !(isRoad && (ring.hollow || (isBolder && content.children.length === 0 && !fillsPicture))) ? inner : own;
}

/** Looks for a road in the ink that spreads furthest. Captions and specks around it are passed over. */
export function findRoad(mask: Mask): Finding {
  const figure = mainFigure(findRegions(mask));
  return figure && boxArea(figure) > LEAST_FIGURE * mask.ink.length ? readFramed(mask, figure) : { kind: 'nothing' };
}
