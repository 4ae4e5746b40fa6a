import { BORDER_WIDTH, type Course, type CoursePoint, clamp, pointAt } from 'babylon-arcade';
import { racingLineOf, valueAlong } from '../driving/racing-line.ts';
import { BLOCK, beside } from '../layout.ts';
import type { Facets, Lane, Point } from './facets.ts';
import { LAYERS } from './ground.ts';

const ASPHALT = 0x454a58;
const GRAVEL = 0xe6d29c;
const STRIPES = { light: 0xfafafa, bend: 0xee3f37, straight: 0x2f7fe0 };

/** The road is built in sections about this long, in units, each with one block on either side. */
const SECTION_LENGTH = 3.6;
/** The share of a section that its blocks cover. Without barriers they leave gaps, to show that they stop nothing. */
const BLOCK_SHARE = { solid: 0.94, open: 0.36 };
/** A road that turns by more than this many radians a unit is a bend. */
export const BEND = 1 / 110;
const GRAVEL_WIDTH = 5;

/** An even number, so that the stripes meet at the start line. */
export function sectionCount(course: Course): number {
  return 2 * Math.ceil(course.length / SECTION_LENGTH / 2);
}

/** The road at the start of a section, or a share of the way through it. */
export function sectionPoint(course: Course, section: number): CoursePoint {
  return pointAt(course, (section * course.length) / sectionCount(course));
}

function pointBeside(point: CoursePoint, offset: number, y: number): Point {
  const { x, z } = beside(point, offset);
  return [x, y, z];
}

export function addSection(facets: Facets, course: Course, section: number, isSolid: boolean): void {
  facets.at();
  for (const side of [-1, 1]) {
    // Two halves to a section keep tight bends round.
    addSurface(facets, course, section, side);
    addSurface(facets, course, section + 0.5, side);
    addBlock(facets, course, section, side, isSolid ? BLOCK_SHARE.solid : BLOCK_SHARE.open);
    addGravel(facets, course, section, side);
  }
}

/** The corners of a strip on one side of the road, from its inner and outer corners at each end, facing up. */
function strip<T>(side: number, [innerFrom, outerFrom]: T[], [innerTo, outerTo]: T[]): T[] {
  return side > 0 ? [innerFrom, innerTo, outerTo, outerFrom] : [innerFrom, outerFrom, outerTo, innerTo];
}

function addSurface(facets: Facets, course: Course, section: number, side: number): void {
  const [from, to] = [section, section + 0.5].map((at) => {
    const point = sectionPoint(course, at);
    const racing = valueAlong(course, racingLineOf(course).offset, point.along);
    return [0, point.halfWidth].map((out) => {
      const lane: Lane = [point.halfWidth - BORDER_WIDTH - out, out * side, out * side - racing, at * SECTION_LENGTH];
      return { lane, point: pointBeside(point, out * side, 0) };
    });
  });
  const corners = strip(side, from, to);
  facets.face(
    ASPHALT,
    corners.map(({ point }) => point),
    { grain: 0.8, lanes: corners.map(({ lane }) => lane) },
  );
}

function addBlock(facets: Facets, course: Course, section: number, side: number, share: number): void {
  const ends = [section, section + share].map((at) => sectionPoint(course, at));
  const ring = (width: number, y: number) => {
    const [from, to] = ends.map((point) =>
      [-width, width].map((across) => pointBeside(point, side * (point.halfWidth + (across - BORDER_WIDTH) / 2), y)),
    );
    return strip(side, from, to);
  };
  const stripe = Math.abs(ends[0].curvature) > BEND ? STRIPES.bend : STRIPES.straight;
  const colour = section % 2 ? STRIPES.light : stripe;
  const top = ring(BLOCK.top, BLOCK.height);
  facets.walls(colour, ring(BLOCK.base, 0), top);
  facets.face(colour, top);
}

/** A bed on the outside of a bend, which swells and fades with it. */
function addGravel(facets: Facets, course: Course, section: number, side: number): void {
  const [from, to] = [section, section + 1].map((at) => {
    const point = sectionPoint(course, at);
    const bend = [-4, -2, 0, 2].reduce((sum, step) => sum + sectionPoint(course, at + step).curvature, 0) / 4;
    const width = 0.6 + GRAVEL_WIDTH * clamp((-side * bend) / BEND - 0.5, 0, 1);
    return [-BORDER_WIDTH, width].map((out) => pointBeside(point, side * (point.halfWidth + out), LAYERS.gravel));
  });
  facets.face(GRAVEL, strip(side, from, to), { grain: 0.8 });
}
