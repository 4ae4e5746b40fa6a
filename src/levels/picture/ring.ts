import { forward, TURN } from '../../ecs/index.ts';
import { headingsOf, type Loop, lengthOf, mean } from '../course/loop.ts';
import { isInk, type Mask } from './mask.ts';
import { midline, quantile, runningMedian } from './midline.ts';
import { type Outline, outlineOf } from './outline.ts';
import { holesIn, isPageLike, type Region } from './regions.ts';

const STEPS_PER_WIDTH = 6;
/** A long, thin ring is followed in longer steps, to keep to about this many. */
const ENOUGH_STEPS = 3000;
/** A ring is hollow if holes are more than this share of it, and show in this share of its cross-sections. */
const HOLLOW_AREA = 0.35;
const HOLLOW_LENGTH = 0.85;
/** Where a cross-section is looked at, in half widths: beside the middle too, where a lane line may run. */
const CROSS_SECTION = [-0.35, 0, 0.35];

/** All that lies between a region's outer edge and a region inside it, taken as a road. In pixels. */
export interface Ring {
  region: Region;
  outer: Outline;
  inner: Outline;
  loop: Loop;
  length: number;
  /** The width where nothing adds to it: the lower quartile. */
  width: number;
  /** How far the width strays from its median on average, as a share of that. */
  unevenness: number;
  /** Whatever interrupts the road: markings, islands, or the band between two outlines. */
  holes: Region[];
  /** The share of the ring that is holes. */
  holeShare: number;
  /** Whether it is two outlines, with holes between them nearly all the way round. */
  hollow: boolean;
  /** Whether the road is ground between lines, and not ink. */
  outlined: boolean;
  /** Whether its outer edge could be that of the page. */
  pageLike: boolean;
}

function shareOfSectionsWithGround(mask: Mask, loop: Loop): number {
  return mean(
    headingsOf(loop).map((heading, i) => {
      const left = forward(heading + TURN / 4, loop.halfWidth[i]);
      return Number(CROSS_SECTION.some((side) => !isInk(mask, loop.x[i] + side * left.x, loop.z[i] + side * left.z)));
    }),
  );
}

export function measureRing(mask: Mask, region: Region, infield: Region): Ring {
  const outer = outlineOf(mask, region);
  const inner = outlineOf(mask, infield);
  const area = region.filledArea - infield.filledArea;
  const roughWidth = (2 * area) / (outer.x.length + inner.x.length);
  const step = Math.max(1, roughWidth / STEPS_PER_WIDTH, Math.min(roughWidth, inner.x.length / ENOUGH_STEPS));
  const rough = midline(outer, inner, step);
  const median = quantile(rough.halfWidth, 0.5);
  const reach = Math.min(Math.ceil((2 * median) / step), 4 * STEPS_PER_WIDTH);
  const loop = { ...rough, halfWidth: runningMedian(rough.halfWidth, reach) };
  const holes = holesIn(region, infield);
  const holeShare = holes.reduce((sum, hole) => sum + hole.area, 0) / area;
  const hollow = region.ink && holeShare > HOLLOW_AREA && shareOfSectionsWithGround(mask, loop) > HOLLOW_LENGTH;
  return {
    region,
    outer,
    inner,
    loop,
    length: lengthOf(loop),
    width: 2 * quantile(loop.halfWidth, 0.25),
    unevenness: mean(rough.halfWidth.map((halfWidth) => Math.abs(halfWidth - median))) / median,
    holes,
    holeShare,
    hollow,
    outlined: hollow || !region.ink,
    pageLike: isPageLike(mask, region),
  };
}

/** The road of a ring: all of it, or only the band between its outlines. */
export function roadOf({ loop, hollow, holeShare }: Ring): Loop {
  if (!hollow) return loop;
  const outline = (1 - holeShare) * mean(loop.halfWidth);
  return { ...loop, halfWidth: loop.halfWidth.map((halfWidth) => Math.max(halfWidth - outline, 0)) };
}
