// The transforms of `svgpath` use `Math.sin` and `Math.cos`, so they would give another course in each engine.
import { cos, DEGREE, sin } from '../../ecs/index.ts';
import type { Point } from '../line/line.ts';

/** An affine map, in the order of SVG's `matrix()`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const numbersIn = (text: string) => (text.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);

export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];

/** The map that applies `inner` first, and then `outer`. */
export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function apply([a, b, c, d, e, f]: Matrix, { x, z }: Point): Point {
  return { x: a * x + c * z + e, z: b * x + d * z + f };
}

/** How much a map enlarges lengths, on average. */
export const scaleOf = ([a, b, c, d]: Matrix) => Math.sqrt(Math.abs(a * d - b * c));

export const rotation = (angle: number): Matrix => [cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0];

const slope = (degrees: number) => sin(degrees * DEGREE) / cos(degrees * DEGREE);

const OPERATIONS = new Map<string, (...values: number[]) => Matrix>([
  ['matrix', (a = 1, b = 0, c = 0, d = 1, e = 0, f = 0) => [a, b, c, d, e, f]],
  ['translate', (x = 0, y = 0) => translation(x, y)],
  ['translateX', (x = 0) => translation(x, 0)],
  ['translateY', (y = 0) => translation(0, y)],
  ['scale', (x = 1, y = x) => [x, 0, 0, y, 0, 0]],
  ['scaleX', (x = 1) => [x, 0, 0, 1, 0, 0]],
  ['scaleY', (y = 1) => [1, 0, 0, y, 0, 0]],
  [
    'rotate',
    (degrees = 0, x = 0, y = 0) =>
      [translation(x, y), rotation(degrees * DEGREE), translation(-x, -y)].reduce(multiply),
  ],
  ['skewX', (degrees = 0) => [1, 0, slope(degrees), 1, 0, 0]],
  ['skewY', (degrees = 0) => [1, slope(degrees), 0, 1, 0, 0]],
]);

/** The map of a `transform` attribute. */
export function parseTransform(text: string): Matrix {
  return [...text.matchAll(/([a-zA-Z]{1,10})\s*\(([^()]*)\)/g)]
    .map(([, name, values]) => OPERATIONS.get(name)?.(...numbersIn(values).slice(0, IDENTITY.length)) ?? IDENTITY)
    .reduce(multiply, IDENTITY);
}
