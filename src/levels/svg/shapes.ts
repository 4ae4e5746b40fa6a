// What an SVG file draws, as lines. The file is only data: no script runs, and no link out of it is followed.
import type { Document, Element } from '@xmldom/xmldom';
import { InputError } from '../../ecs/index.ts';
import { type Point, withoutRepeats } from '../line/line.ts';
import { apply, IDENTITY, type Matrix, multiply, numbersIn, parseTransform, scaleOf, translation } from './matrix.ts';
import { flatten } from './path.ts';
import { isPainted, type Style, sheetOf, styleOf } from './style.ts';

/** These count what `use` repeats, too. */
const MAX_POINTS = 500_000;
const MAX_DEPTH = 200;
const MAX_PATH_LENGTH = 2_000_000;
const GROUPS = ['svg', 'g', 'a', 'switch'];
/** User units in each unit of length. */
const UNITS = new Map([
  ['mm', 96 / 25.4],
  ['cm', 96 / 2.54],
  ['in', 96],
  ['pt', 96 / 72],
  ['pc', 16],
]);

/** One subpath of a shape that shows, in the user units of the whole drawing. */
export interface Outline {
  points: Point[];
  isClosed: boolean;
  /** The stroke's width, or 0 for a shape that is only filled. */
  stroke: number;
  /** The same for all subpaths of one shape. */
  style: Style;
}

export interface Box {
  x: number;
  z: number;
  width: number;
  height: number;
}

/** A length in user units. A percentage is of `whole`. */
function lengthOf(text: string | null | undefined, whole: number): number | undefined {
  const [value] = numbersIn(text ?? '');
  if (!text || value === undefined) return undefined;
  return text.endsWith('%') ? (value * whole) / 100 : value * (UNITS.get(text.slice(-2)) ?? 1);
}

function viewBoxOf(element: Element): Box | undefined {
  const [x, z, width, height] = numbersIn(element.getAttribute('viewBox') ?? '');
  return width > 0 && height > 0 ? { x, z, width, height } : undefined;
}

/** The part of the plane that the drawing shows. Without a size it has a browser's default. */
export function pageOf(root: Element): Box {
  const size = (name: string, usual: number) => lengthOf(root.getAttribute(name), usual) || usual;
  return viewBoxOf(root) ?? { x: 0, z: 0, width: size('width', 300), height: size('height', 150) };
}

function lengthsOf(element: Element, page: Box, ...names: string[]): (number | undefined)[] {
  return names.map((name) => lengthOf(element.getAttribute(name), /y|height/.test(name) ? page.height : page.width));
}

function roundedBox(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  if (!(width > 0 && height > 0)) return '';
  const corner = (dx: number, dy: number) => `a${rx} ${ry} 0 0 1 ${dx * rx} ${dy * ry}`;
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  return `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** Any shape as a path's data. What is no shape has none. */
function pathOf(element: Element, page: Box): string {
  const lengths = (...names: string[]) => lengthsOf(element, page, ...names);
  switch (element.localName) {
    case 'path':
      return element.getAttribute('d') ?? '';
    case 'polygon':
    case 'polyline': {
      const points = numbersIn(element.getAttribute('points') ?? '');
      const pairs = points.slice(0, points.length - (points.length % 2)).join(' ');
      return pairs ? `M${pairs}${element.localName === 'polygon' ? 'z' : ''}` : '';
    }
    case 'line':
      return `M${lengths('x1', 'y1', 'x2', 'y2')
        .map((value = 0) => value)
        .join(' ')}`;
    case 'rect': {
      const [x = 0, y = 0, width = 0, height = 0, rx, ry] = lengths('x', 'y', 'width', 'height', 'rx', 'ry');
      return roundedBox(x, y, width, height, Math.min(rx ?? ry ?? 0, width / 2), Math.min(ry ?? rx ?? 0, height / 2));
    }
    case 'circle':
    case 'ellipse': {
      const [x = 0, y = 0, r, rx = r ?? 0, ry = r ?? rx] = lengths('cx', 'cy', 'r', 'rx', 'ry');
      return roundedBox(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry);
    }
    default:
      return '';
  }
}

/** How an inner `svg` or a `symbol` fits its view box into the size that `holder` gives it. */
function fitOf(element: Element, holder: Element, page: Box): Matrix {
  const box = viewBoxOf(element);
  if (!box) return IDENTITY;
  const [ownWidth = page.width, ownHeight = page.height] = lengthsOf(element, page, 'width', 'height');
  const [width = ownWidth, height = ownHeight] = lengthsOf(holder, page, 'width', 'height');
  const scales = [width / box.width, height / box.height];
  const [x, z] =
    element.getAttribute('preserveAspectRatio') === 'none' ? scales : scales.map(() => Math.min(...scales));
  return [x, 0, 0, z, width / 2 - x * (box.x + box.width / 2), height / 2 - z * (box.z + box.height / 2)];
}

function strokeOf(style: Style, matrix: Matrix, page: Box): number {
  if (!isPainted(style.stroke ?? 'none', style['stroke-opacity'])) return 0;
  const scale = style['vector-effect'] === 'non-scaling-stroke' ? 1 : scaleOf(matrix);
  return scale * (lengthOf(style['stroke-width'], (page.width + page.height) / 2) ?? 1);
}

const tooLarge = (what: string) => new InputError(`The SVG file has ${what}, the limit. Save only the loop.`);

export function outlinesOf(document: Document, root: Element): Outline[] {
  const page = pageOf(root);
  const sheet = sheetOf(document);
  const byLink = new Map(
    Array.from(document.getElementsByTagName('*'), (each) => [`#${each.getAttribute('id')}`, each]),
  );
  const outlines: Outline[] = [];
  let points = 0;

  function count(more: number): void {
    points += more;
    if (points > MAX_POINTS) throw tooLarge('over 500,000 points');
  }

  function draw(element: Element, style: Style, matrix: Matrix): void {
    const stroke = strokeOf(style, matrix, page);
    const shows = stroke > 0 || isPainted(style.fill ?? 'black', style['fill-opacity']);
    const data = shows && (style.visibility ?? 'visible') === 'visible' ? pathOf(element, page) : '';
    if (data.length > MAX_PATH_LENGTH) throw tooLarge('a path of over 2,000,000 characters');
    for (const subpath of flatten(data, count)) {
      const line = withoutRepeats(subpath.points.map((point) => apply(matrix, point)));
      if (line.length > 1) outlines.push({ points: line, isClosed: subpath.isClosed || stroke === 0, stroke, style });
    }
  }

  /** `holder` is the `use` that shows the element, or else the element itself. */
  function visit(element: Element, holder: Element, parent: Style, outer: Matrix, depth: number): void {
    count(1);
    if (depth > MAX_DEPTH) throw tooLarge('groups over 200 deep');
    const style = styleOf(element, parent, sheet);
    if (style.display === 'none' || parseFloat(style.opacity ?? '1') === 0) return;
    const name = element.localName ?? '';
    const isViewport = (name === 'svg' && element !== root) || (name === 'symbol' && element !== holder);
    const [x = 0, y = 0] = isViewport || name === 'use' ? lengthsOf(element, page, 'x', 'y') : [];
    const fit = isViewport ? fitOf(element, holder, page) : IDENTITY;
    const matrix = [outer, parseTransform(style.transform ?? ''), translation(x, y), fit].reduce(multiply);
    if (name === 'use') {
      const target = byLink.get(element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '');
      if (target) visit(target, element, style, matrix, depth + 1);
    } else if (isViewport || GROUPS.includes(name)) {
      for (const child of element.children) visit(child, child, style, matrix, depth + 1);
    } else {
      draw(element, style, matrix);
    }
  }

  visit(root, root, {}, IDENTITY, 0);
  return outlines;
}
