import { mean } from '../course/loop.ts';
import { flood } from '../maze/maze.ts';
import { dividingContrast, isUnevenlyLit } from './contrasts.ts';
import { type Mask, maskAbove } from './mask.ts';
import { framesIn } from './maze-frame.ts';
import { quantile } from './midline.ts';
import { type Picture, toWorkingSize } from './picture.ts';
import { inverted, linesIn, type Shades, shadesOf } from './shades.ts';

/** A grid fits if this share of all edges lie on it. */
const FITTING_SHARE = 0.93;
/** How far an edge may stray from a grid, as a share of a cell or a tile. */
const SLACK = { cell: 0.16, tile: 0.27 };
/** How far from its place a thin wall is looked for, as a share of a cell. */
const WALL_REACH = 0.2;
/** A cell with its wall is at least this many walls wide. */
const LEAST_PITCH = 1.3;
/** Each side of a maze is wall for this share of its length. */
const LEAST_SIDE_SHARE = 0.55;
/** With more openings than this, the rim is no outer wall. */
const MOST_OPENINGS = 6;
/** A maze has an edge on this share of its tiles. Any picture fits a grid of single pixels, but has far fewer. */
const LEAST_EDGE_SHARE = 0.12;
const LEAST_JOINED_SHARE = 0.3;

/** The pixels along one axis in which a tile is looked at. In those of a thin wall, any ink will do. */
interface Band {
  first: number;
  last: number;
  thin: boolean;
}

/** Where ink begins and ends along the rows of a mask, and how thick its walls usually are. */
interface Profile {
  begins: Float64Array;
  ends: Float64Array;
  wall: number;
  outerWall: number;
}

function transposed({ width, height, ink }: Mask): Mask {
  const turned = new Uint8Array(ink.length);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) turned[x * height + y] = ink[y * width + x];
  return { width: height, height: width, ink: turned };
}

/** The stretches of ink in a row, each from its first pixel to the one after its last. */
function runsOf({ width, ink }: Mask, y: number): [number, number][] {
  const row = ink.subarray(y * width, (y + 1) * width);
  const runs: [number, number][] = [];
  for (let begin = row.indexOf(1); begin >= 0; ) {
    const gap = row.indexOf(0, begin);
    runs.push([begin, gap < 0 ? width : gap]);
    begin = gap < 0 ? -1 : row.indexOf(1, gap);
  }
  return runs;
}

function profileOf(mask: Mask): Profile {
  const { width, height } = mask;
  const rows = Array.from({ length: height }, (_, y) => runsOf(mask, y));
  // A scan's outer wall may stop a pixel short of the line through it.
  const isInner = (x: number) => Math.min(x, width - x) > Math.min(1, width / 100);
  const thicknessOf = (inner: boolean) => {
    const runs = rows.flat().filter((run) => run.every(isInner) === inner);
    return quantile(new Float64Array(runs.map(([begin, end]) => end - begin)), 0.3);
  };
  const outerWall = thicknessOf(false);
  const wall = thicknessOf(true) ?? outerWall;
  const [begins, ends] = [0, 1].map((end) => {
    const counts = new Float64Array(width);
    const lastRows = new Int32Array(width + 1).fill(-2);
    rows.forEach((runs, y) => {
      const edges = runs.map((run) => run[end]).filter(isInner);
      // The ragged side of a scanned wall has edges too, but they do not go on from row to row.
      for (const x of edges) if (wall < 2 || lastRows.subarray(x - 1, x + 2).includes(y - 1)) counts[x]++;
      for (const x of edges) lastRows[x] = y;
    });
    return counts;
  });
  return { begins, ends, wall, outerWall };
}

/** Whether nearly all edges are those of walls of one thickness, on lines `pitch` apart. */
function fits({ begins, ends }: Profile, origin: number, pitch: number, wall: number, slack: number): boolean {
  const isNear = (x: number) => Math.abs((x - origin) / pitch - Math.round((x - origin) / pitch)) <= slack;
  let [fitting, all] = [0, 0];
  for (let x = 0; x < begins.length; x++) {
    all += begins[x] + ends[x];
    if (begins[x] > 0 && isNear(x + wall / 2)) fitting += begins[x];
    if (ends[x] > 0 && isNear(x - wall / 2)) fitting += ends[x];
  }
  return fitting >= FITTING_SHARE * all;
}

function bandAt(middle: number, reach: number, thin: boolean): Band {
  return { first: Math.max(0, Math.floor(middle - reach)), last: Math.floor(middle + reach), thin };
}

/** The bands of the fewest cells that have all walls between them: a wall, a cell, a wall and so on. */
function cellBands(profile: Profile): Band[] | undefined {
  const { begins, wall, outerWall } = profile;
  for (let count = 2; begins.length / count >= Math.max(2, LEAST_PITCH * wall); count++) {
    // A bolder outer wall lies on its line, or else outside it.
    for (const origin of new Set([outerWall / 2, outerWall - wall / 2])) {
      const pitch = (begins.length - 2 * origin) / count;
      if (pitch < Math.max(2, LEAST_PITCH * wall) || !fits(profile, origin, pitch, wall, SLACK.cell)) continue;
      return Array.from({ length: 2 * count + 1 }, (_, i) =>
        bandAt(origin + (i * pitch) / 2, i % 2 === 0 ? WALL_REACH * pitch : (pitch - wall) / 5, i % 2 === 0),
      );
    }
  }
  return undefined;
}

/** The bands of the fewest equal tiles that are each all wall or all open. */
function tileBands(profile: Profile): Band[] | undefined {
  const size = profile.begins.length;
  for (let count = 3; count <= size && size / count > profile.wall / 2.5; count++) {
    const pitch = size / count;
    if (!fits(profile, 0, pitch, 0, SLACK.tile)) continue;
    return Array.from({ length: count }, (_, i) => bandAt((i + 0.5) * pitch, pitch / 4, false));
  }
  return undefined;
}

function isWall({ width, height, ink }: Mask, column: Band, row: Band): boolean {
  const [right, bottom] = [Math.min(column.last, width - 1), Math.min(row.last, height - 1)];
  let inked = 0;
  for (let y = row.first; y <= bottom; y++) for (let x = column.first; x <= right; x++) inked += ink[y * width + x];
  const needed = (column.thin ? 1 : right + 1 - column.first) * (row.thin ? 1 : bottom + 1 - row.first);
  return inked > needed / 2;
}

/** The tiles round the edge of a grid, clockwise from the top left. */
function rimOf({ width, height }: Mask): number[][] {
  const side = (length: number, first: number, step: number) =>
    Array.from({ length: length - 1 }, (_, i) => first + i * step);
  return [
    side(width, 0, 1),
    side(height, width - 1, width),
    side(width, width * height - 1, -1),
    side(height, width * (height - 1), -width),
  ];
}

/** The middle tile of each opening in the outer wall, in reading order. */
export function openingsOf(grid: Mask): number[] {
  const rim = rimOf(grid).flat();
  const firstWall = rim.findIndex((tile) => grid.ink[tile]);
  const openings: number[][] = [[]];
  for (const tile of [...rim.slice(firstWall), ...rim.slice(0, firstWall)]) {
    if (grid.ink[tile]) openings.push([]);
    else openings[openings.length - 1].push(tile);
  }
  return openings.flatMap((tiles) => tiles[tiles.length >> 1] ?? []).sort((a, b) => a - b);
}

/** The share of the open tiles that lie in the largest region. On squared paper, each cell is shut in. */
function joinedShare({ width, ink }: Mask): number {
  const distances = new Int32Array(ink.length).fill(-1);
  let [largest, open] = [0, 0];
  for (let tile = 0; tile < ink.length; tile++) {
    if (ink[tile] || distances[tile] >= 0) continue;
    const { length } = flood({ columns: width, walls: ink }, [tile], distances);
    largest = Math.max(largest, length);
    open += length;
  }
  return largest / open;
}

function isMazeLike(grid: Mask): boolean {
  const { ink } = grid;
  const isWalled = (side: number[]) => side.filter((tile) => ink[tile]).length >= LEAST_SIDE_SHARE * side.length;
  const edges = ink.reduce((sum, wall, tile) => sum + Number(tile > 0 && wall !== ink[tile - 1]), 0);
  return (
    rimOf(grid).every(isWalled) &&
    openingsOf(grid).length <= MOST_OPENINGS &&
    edges >= LEAST_EDGE_SHARE * ink.length &&
    joinedShare(grid) >= LEAST_JOINED_SHARE
  );
}

function gridOf(frame: Mask): Mask | undefined {
  const profiles = [frame, transposed(frame)].map(profileOf);
  for (const bandsOf of [cellBands, tileBands]) {
    const [columns, rows] = profiles.map(bandsOf);
    if (!columns || !rows) continue;
    const ink = new Uint8Array(columns.length * rows.length).map((_, tile) =>
      Number(isWall(frame, columns[tile % columns.length], rows[Math.floor(tile / columns.length)])),
    );
    const grid = { width: columns.length, height: rows.length, ink };
    if (isMazeLike(grid)) return grid;
  }
  return undefined;
}

/** The ways to tell walls from ground, the likeliest first. */
function* wallMasks(picture: Picture): Generator<Mask> {
  const maskOf = ({ values }: Shades) => maskAbove(picture, values, dividingContrast(values));
  const darkness = shadesOf(picture, Math.max);
  const dark = maskOf(darkness);
  const light = () => maskOf(inverted(darkness));
  // Light walls stand in a dark margin, or have a few dark openings in the picture's rim.
  const darkRim = mean(Float64Array.from(rimOf(dark).flat(), (pixel) => dark.ink[pixel]));
  const seemsLight = darkRim === 1 || (darkRim > 0 && darkRim < 1 - LEAST_SIDE_SHARE);
  if (seemsLight) yield light();
  yield dark;
  yield maskOf(shadesOf(picture, Math.min));
  if (isUnevenlyLit(picture)) yield maskOf(linesIn(darkness));
  if (!seemsLight) yield light();
  // Light walls on a clear ground.
  yield maskOf({ ...darkness, values: darkness.values.map((_, pixel) => picture.data[4 * pixel + 3]) });
}

/** The maze in a picture, as a mask with a pixel for each tile. Thin walls and their posts become tiles too. */
export function findMazeGrid(full: Picture): Mask | undefined {
  for (const mask of wallMasks(toWorkingSize(full).picture)) {
    for (const frame of framesIn(mask)) {
      const grid = gridOf(frame);
      if (grid) return grid;
    }
  }
  return undefined;
}
