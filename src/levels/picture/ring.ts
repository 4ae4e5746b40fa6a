import { forward, TURN } from '../../ecs/math.ts';
import { headingsOf, type Loop, lengthOf, mean } from '../course/loop.ts';
import { isInk, type Mask } from './mask.ts';
import { midline, quantile, runningMedian } from './midline.ts';
import { type Outline, outlineOf } from './outline.ts';
import { holesIn, type Region } from './regions.ts';

const STEPS_PER_WIDTH = 6;
const MAX_STEP_COUNT = 3000;
/** A ring is two outlines if ground is more than this share of it, and shows in this share of its cross-sections. */
const HOLLOW_AREA = 0.35;
const HOLLOW_LENGTH = 0.85;
/** Where a cross-section is looked at, in half widths: beside the middle too, where a lane line may run. */
const CROSS_SECTION = [-0.35, 0, 0.35];

/** All that lies between a figure's outer edge and one of its holes, taken as a road. In pixels. */
export interface Ring {
  outer: Outline;
  inner: Outline;
  loop: Loop;
  length: number;
  /** The width where nothing adds to it: the lower quartile. */
  width: number;
  /** How far the width strays from its median on average, as a share of that. */
  unevenness: number;
  /** The ground between the two edges: markings, islands, or the band between two outlines. */
  holes: Region[];
  /** The share of the ring that is ground. */
  groundShare: number;
  /** Whether the road is the band between two drawn outlines. */
  hollow: boolean;
}

function shareOfSectionsWithGround(mask: Mask, loop: Loop): number {
  return mean(
    headingsOf(loop).map((heading, i) => {
      const left = forward(heading + TURN / 4, loop.halfWidth[i]);
      return Number(CROSS_SECTION.some((side) => !isInk(mask, loop.x[i] + side * left.x, loop.z[i] + side * left.z)));
    }),
  );
}

export function measureRing(mask: Mask, figure: Region, outer: Outline, infield: Region): Ring {
  const inner = outlineOf(mask, infield);
  const area = figure.filledArea - infield.filledArea;
  const roughWidth = (2 * Math.min(area, 4 * figure.area)) / (outer.x.length + inner.x.length);
  const step = Math.max(1, roughWidth / STEPS_PER_WIDTH, Math.min(roughWidth, inner.x.length / MAX_STEP_COUNT));
  const rough = midline(outer, inner, step);
  const median = quantile(rough.halfWidth, 0.5);
  const reach = Math.min(Math.ceil((2 * median) / step), 4 * STEPS_PER_WIDTH);
  const loop = { ...rough, halfWidth: runningMedian(rough.halfWidth, reach) };
  const holes = holesIn(figure, infield);
  const groundShare = holes.reduce((sum, hole) => sum + hole.area, 0) / area;
  return {
    outer,
    inner,
    loop,
    length: lengthOf(loop),
    width: 2 * quantile(loop.halfWidth, 0.25),
    unevenness: mean(rough.halfWidth.map((halfWidth) => Math.abs(halfWidth - median))) / median,
    holes,
    groundShare,
    hollow: groundShare > HOLLOW_AREA && shareOfSectionsWithGround(mask, loop) > HOLLOW_LENGTH,
  };
}

/** The road of a ring: all of it, or only the band between its outlines. */
export function roadOf({ loop, hollow, groundShare }: Ring): Loop {
  if (!hollow) return loop;
  const outline = (1 - groundShare) * mean(loop.halfWidth);
  return { ...loop, halfWidth: loop.halfWidth.map((halfWidth) => Math.max(halfWidth - outline, 0)) };
}
