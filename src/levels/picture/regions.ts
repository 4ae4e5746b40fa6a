import type { Mask } from './mask.ts';

/** Smaller regions are specks and pinholes, and count as part of what surrounds them. In pixels. */
const LEAST_AREA = 8;
/** The shares of its own box and of the picture that a page fills. */
const PAGE = { ofBox: 0.96, ofPicture: 0.45 };

/** A connected patch of ink or of ground. Ink joins at corners too, so that a thin slanting line holds together. */
export interface Region {
  ink: boolean;
  /** Its first pixel in reading order. */
  x: number;
  y: number;
  left: number;
  right: number;
  bottom: number;
  /** Its own pixels. */
  area: number;
  /** Its pixels and all that it surrounds. */
  filledArea: number;
  /** The regions that it surrounds and touches: the holes of ink, or the figures on ground. */
  children: Region[];
}

/** Each row's stretches of one value. A row begins and ends with ground that reaches beyond the picture. */
function findRuns({ width, height, ink }: Mask): { starts: number[]; firstOfRow: number[] } {
  const starts = [-1];
  const firstOfRow = [0];
  for (let y = 0; y < height; y++) {
    firstOfRow.push(starts.length);
    starts.push(-1);
    let value = 0;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (ink[at] === value) continue;
      value = ink[at];
      starts.push(x);
    }
    if (value === 1) starts.push(width);
  }
  firstOfRow.push(starts.length, starts.length + 1);
  starts.push(-1);
  return { starts, firstOfRow };
}

/** Joins the runs that touch, and gives for each run the first run of its region. */
function joinRuns(starts: number[], firstOfRow: number[], endOf: (run: number) => number): Int32Array {
  const leaders = new Int32Array(starts.length).map((_, run) => run);
  const leaderOf = (run: number) => {
    let leader = run;
    while (leaders[leader] !== leader) {
      leaders[leader] = leaders[leaders[leader]];
      leader = leaders[leader];
    }
    return leader;
  };
  for (let row = 1; row < firstOfRow.length - 1; row++) {
    for (const ink of [0, 1]) {
      let above = firstOfRow[row - 1] + ink;
      let run = firstOfRow[row] + ink;
      while (above < firstOfRow[row] && run < firstOfRow[row + 1]) {
        if (starts[above] < endOf(run) + ink && starts[run] < endOf(above) + ink) {
          const [a, b] = [leaderOf(above), leaderOf(run)];
          leaders[Math.max(a, b)] = Math.min(a, b);
        }
        if (endOf(above) < endOf(run)) above += 2;
        else run += 2;
      }
    }
  }
  return leaders.map((_, run) => leaderOf(run));
}

/** The ground around the picture, as the root of the tree of what surrounds what. */
export function findRegions(mask: Mask): Region {
  const { starts, firstOfRow } = findRuns(mask);
  const endOf = (run: number) => (starts[run + 1] >= 0 ? starts[run + 1] : mask.width + 1);
  const leaders = joinRuns(starts, firstOfRow, endOf);
  const areas = new Int32Array(starts.length);
  for (let run = 0; run < starts.length; run++) areas[leaders[run]] += endOf(run) - starts[run];
  // The run to the left of a region's first run belongs to the region that surrounds it.
  const filledAreas = areas.slice();
  for (let run = starts.length - 1; run > 0; run--) {
    if (leaders[run] === run) filledAreas[leaders[run - 1]] += filledAreas[run];
  }
  const regions: Region[] = new Array(starts.length);
  for (let row = 0; row < firstOfRow.length - 1; row++) {
    for (let run = firstOfRow[row]; run < firstOfRow[row + 1]; run++) {
      if (filledAreas[leaders[run]] < LEAST_AREA) continue;
      const [x, y] = [starts[run], row - 1];
      if (leaders[run] === run) {
        const ink = (run - firstOfRow[row]) % 2 === 1;
        regions[run] = {
          ink,
          x,
          y,
          left: x,
          right: x,
          bottom: y,
          area: areas[run],
          filledArea: filledAreas[run],
          children: [],
        };
        if (run > 0) regions[leaders[run - 1]].children.push(regions[run]);
      }
      const region = regions[leaders[run]];
      region.left = Math.min(region.left, x);
      region.right = Math.max(region.right, endOf(run));
      region.bottom = y + 1;
    }
  }
  return regions[0];
}

/** The area of the smallest upright rectangle around a region. */
export function boxArea(region: Region): number {
  return (region.right - region.left) * (region.bottom - region.y);
}

/** Whether a region's outline is a large upright rectangle. */
export function isPageLike(mask: Mask, region: Region): boolean {
  return region.filledArea > Math.max(PAGE.ofBox * boxArea(region), PAGE.ofPicture * mask.ink.length);
}

/** The hole of a figure, or the figure on some ground, that spreads furthest. */
export function widestIn({ children }: Region): Region | undefined {
  return children.reduce((a, b) => (boxArea(b) > boxArea(a) ? b : a), children[0]);
}

/** The regions of the other kind that one surrounds, at any depth, except for `skipped` and what is in that. */
export function holesIn(figure: Region, skipped?: Region): Region[] {
  return figure.children
    .filter((hole) => hole !== skipped)
    .flatMap((hole) => [hole, ...hole.children.flatMap((inner) => holesIn(inner, skipped))]);
}
