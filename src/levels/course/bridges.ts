import { lerp } from '../../ecs/index.ts';
import { type Contact, closestPair, isInRun, type Run } from './contacts.ts';
import { type Loop, mostNearby, wrap } from './loop.ts';

/** From a road to the one that crosses over it, in units: room for a deck, and for a chase camera beneath it. */
const LEVEL_HEIGHT = 6;
const MOST_LEVELS = 4;
/** A ramp's mean rise for each unit along it: where there is room, and at most. */
const USUAL_SLOPE = 0.085;
const STEEPEST_SLOPE = 0.2;
/** The samples between a bridge and the start, which leave room for the grid and the stands. */
const START_ROOM = 16;
/** A road stays level for this many samples beyond its overlap with another. */
const MARGIN = 2;

/** One stretch's way through a crossing. */
export interface Pass extends Run {
  /** The sample that is nearest to the other stretch's centre line. */
  middle: number;
}

/** Passes that follow each other too closely for a ramp between them, and so share a level. */
interface Span extends Run {
  level: number;
}

/** The crossings of a loop, each as its two passes. */
export interface Crossings {
  passes: [Pass, Pass][];
  /** Whether two samples are on the two passes of one crossing. */
  areBridged(a: number, b: number): boolean;
}

export function crossingsOf(loop: Loop, contacts: Contact[]): Crossings {
  const count = loop.x.length;
  const pass = ({ from, to }: Run, middle: number): Pass => {
    const first = wrap(from - MARGIN, count);
    return { from: first, to: first + to - from + 2 * MARGIN, middle: wrap(middle, count) };
  };
  const passes: [Pass, Pass][] = [];
  const crossedBy = new Map<number, Pass[]>();
  const note = ({ from, to }: Pass, crossed: Pass) => {
    for (let i = from; i <= to; i++) crossedBy.set(i % count, [...(crossedBy.get(i % count) ?? []), crossed]);
  };
  const areBridged = (a: number, b: number) => crossedBy.get(a % count)?.some((run) => isInRun(run, b, count)) ?? false;
  for (const contact of contacts.filter(({ side }) => side === 0)) {
    const [here, there] = closestPair(loop, contact);
    if (areBridged(here, there)) continue;
    const [own, other] = [pass(contact.own, here), pass(contact.other, there)];
    passes.push([own, other]);
    note(own, other);
    note(other, own);
  }
  return { passes, areBridged };
}

/** The spans of a lap in driving order, when a ramp takes at least `ramp` samples. */
function spansOf(passes: Pass[], count: number, ramp: number): Span[] {
  const spans: Span[] = [];
  for (const { from, to } of passes.toSorted((a, b) => a.from - b.from)) {
    const last = spans.at(-1);
    if (last && from - last.to < ramp) last.to = Math.max(last.to, to);
    else spans.push({ from, to, level: -1 });
  }
  const last = spans[spans.length - 1];
  while (spans.length > 1 && spans[0].from + count - last.to < ramp) {
    last.to = Math.max(last.to, spans[0].to + count);
    spans.shift();
  }
  return spans;
}

/** Gives each span a level unlike those that it crosses: by turns under and over, where it can. Returns one that has none. */
function chooseLevels(spans: Span[], crossed: Map<Span, Span[]>, count: number, ramp: number): Span | undefined {
  const choose = (span: Span): boolean => {
    const index = spans.indexOf(span);
    const [before, after] = [-1, 1].map((step) => spans[wrap(index + step, spans.length)]);
    const reaches = (level: number, neighbour: Span, gap: number) =>
      neighbour.level < 0 || Math.abs(level - neighbour.level) * ramp <= wrap(gap, count);
    const others = crossed.get(span) ?? [];
    const levels = Array.from({ length: MOST_LEVELS }, (_, level) => (level < 2 ? level ^ (index % 2) : level));
    span.level =
      levels.find(
        (level) =>
          others.every((other) => other.level !== level) &&
          reaches(level, before, span.from - before.to) &&
          reaches(level, after, after.from - span.to),
      ) ?? -1;
    return span.level >= 0;
  };
  // Spans are taken outward along the crossings, which finds a way with two levels whenever there is one.
  const done = new Set<Span>();
  for (const first of spans) {
    const group = new Set(done.has(first) ? [] : [first]);
    for (const span of group) {
      if (!choose(span)) return span;
      done.add(span);
      for (const other of crossed.get(span) ?? []) group.add(other);
    }
  }
  return undefined;
}

/** The heights between two spans: down to the ground and up again if there is room, and else straight across. */
function rampBetween(from: number, to: number, gap: number, usualRamp: number): (sample: number) => number {
  const ease = (share: number) => (share >= 1 ? 1 : share * share * (3 - 2 * share));
  const floor = gap > (from + to + 1) * usualRamp ? 0 : Math.min(from, to);
  const descent = (level: number, samples: number) =>
    level > floor ? lerp(level - floor, 0, ease(samples / Math.min(gap, (level - floor) * usualRamp))) : 0;
  return (sample) => floor + descent(from, sample) + descent(to, gap - sample);
}

/**
 * The road's height at each of `count` samples that are `spacing` units apart, with 1 where a bridge is too near for
 * the start. Or else the sample of a crossing that is too tight to bridge. The pass nearest to the sample `low` stays on the ground.
 */
export function planHeights(
  crossings: [Pass, Pass][],
  count: number,
  spacing: number,
  low: number,
): { heights: Float64Array; nearBridge: Float64Array } | number {
  const ramp = LEVEL_HEIGHT / STEEPEST_SLOPE / spacing;
  const inOrder = spansOf(crossings.flat(), count, ramp);
  const gapTo = (span: Span) =>
    isInRun(span, low, count) ? 0 : Math.min(wrap(span.from - low, count), wrap(low - span.to, count));
  const first = inOrder.indexOf(inOrder.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a)));
  const spans = [...inOrder.slice(first), ...inOrder.slice(0, first)];

  const spanOf = ({ middle }: Pass) => spans.find((span) => isInRun(span, middle, count)) as Span;
  const crossed = new Map<Span, Span[]>(spans.map((span) => [span, []]));
  for (const passes of crossings) {
    const [one, other] = passes.map(spanOf);
    if (one === other) return passes[0].middle;
    crossed.get(one)?.push(other);
    crossed.get(other)?.push(one);
  }
  const stuck = chooseLevels(spans, crossed, count, ramp);
  if (stuck) return (crossings.flat().find((pass) => spanOf(pass) === stuck) as Pass).middle;

  for (const slope of [USUAL_SLOPE, STEEPEST_SLOPE]) {
    const heights = heightsOf(spans, count, LEVEL_HEIGHT / slope / spacing);
    const taken = heights.map((height) => Number(height > 0));
    for (const { from, to } of crossings.flat()) for (let i = from; i <= to; i++) taken[i % count] = 1;
    const nearBridge = mostNearby(taken, START_ROOM);
    if (nearBridge.includes(0)) return { heights, nearBridge };
  }
  return crossings[0][0].middle;
}

/** The height of each sample, when a ramp takes `ramp` samples for each level where it has room. */
function heightsOf(spans: Span[], count: number, ramp: number): Float64Array {
  const heights = new Float64Array(count);
  spans.forEach(({ from, to, level }, i) => {
    const next = spans[(i + 1) % spans.length];
    const gap = wrap(next.from - to, count);
    const levelAt = rampBetween(level, next.level, gap, ramp);
    for (let sample = from; sample < to + gap; sample++) {
      heights[sample % count] = LEVEL_HEIGHT * (sample <= to ? level : levelAt(sample - to));
    }
  });
  return heights;
}
