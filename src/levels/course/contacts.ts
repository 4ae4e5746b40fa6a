import { forward, hypot, sin, TURN } from '../../ecs/index.ts';
import { buildCircleTree, forDiscsNear } from './circle-tree.ts';
import { blur, headingsOf, type Loop, lengthOf, mostNearby, wrap } from './loop.ts';
import { ROOM_USED } from './smooth.ts';

/** Samples of a loop from one to another, both included. The numbers may lie beyond the ring: `wrap` them. */
export interface Run {
  from: number;
  to: number;
}

/** A place where one stretch of road overlaps another. Each place is found twice, once from either stretch. */
export interface Contact {
  own: Run;
  other: Run;
  /** Each sample of the own stretch, with the nearest of the other. */
  pairs: [own: number, other: number][];
  /** Whether the two stretches are the legs of one hairpin. */
  isHairpin: boolean;
  /** The side that the other stretch keeps to: 1 for the left, -1 for the right, and 0 if it crosses. */
  side: number;
}

/** Samples that are closer along the road than this many times their reach are one stretch: a little over a half turn. */
const SAME_STRETCH = 1.7;
/** Stretches that swap sides by less than this share of their reach only wobble. */
const WOBBLE_SHARE = 0.35;
/** A hairpin whose legs swap sides within so many samples is a curl. */
const CURL_SAMPLES = 40;
/** Centre lines that meet at an angle with a greater sine were meant to cross. */
const PLAIN_CROSSING = 0.8;
/** The samples over which a stretch swerves aside, and the passes of `blur` that round the swerve. */
const SWERVE = { samples: 6, passes: 32 };

export function isInRun({ from, to }: Run, sample: number, count: number): boolean {
  return wrap(sample - from, count) <= to - from;
}

/** How far apart two samples must be for both to keep their width. */
function reachOf({ halfWidth }: Loop, a: number, b: number): number {
  return (halfWidth[wrap(a, halfWidth.length)] + halfWidth[wrap(b, halfWidth.length)]) / ROOM_USED;
}

function distanceBetween({ x, z }: Loop, a: number, b: number): number {
  const [i, j] = [wrap(a, x.length), wrap(b, x.length)];
  return hypot(x[j] - x[i], z[j] - z[i]);
}

/** How far sample `b` lies to the left of the road at sample `a`. */
function offsetFrom({ x, z }: Loop, headings: Float64Array, a: number, b: number): number {
  const [i, j] = [wrap(a, x.length), wrap(b, x.length)];
  const left = forward(headings[i] + TURN / 4);
  return (x[j] - x[i]) * left.x + (z[j] - z[i]) * left.z;
}

function nearestIn(loop: Loop, { from, to }: Run, sample: number): number {
  let nearest = from;
  for (let i = from + 1; i <= to; i++) {
    if (distanceBetween(loop, sample, i) < distanceBetween(loop, sample, nearest)) nearest = i;
  }
  return nearest;
}

/** For each sample, the runs of other stretches that it overlaps, counted in samples ahead of it. */
function overlapsOf(loop: Loop): (Run & { isHairpin: boolean })[][] {
  const { x, z, halfWidth } = loop;
  const count = x.length;
  const spacing = lengthOf(loop) / count;
  const radii = halfWidth.map((value) => value / ROOM_USED);
  const tree = buildCircleTree(x, z, radii);
  return Array.from(x, (_, i) => {
    const isApart = (ahead: number) =>
      Math.min(ahead, count - ahead) * spacing > SAME_STRETCH * reachOf(loop, i, i + ahead);
    const near: number[] = [];
    forDiscsNear(tree, x[i], z[i], radii[i], (other) => near.push(wrap(other - i, count)));
    const runs: Run[] = [];
    for (const ahead of near.filter(isApart).sort((a, b) => a - b)) {
      const last = runs.at(-1);
      if (last?.to === ahead - 1) last.to = ahead;
      else runs.push({ from: ahead, to: ahead });
    }
    return runs.map((run) => ({ ...run, isHairpin: !isApart(run.from - 1) || !isApart(run.to + 1) }));
  });
}

/** Where the two centre lines of a contact are nearest. */
export function closestPair(loop: Loop, { pairs }: Contact): [own: number, other: number] {
  const gap = ([a, b]: [number, number]) => distanceBetween(loop, a, b);
  return pairs.reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

function swapsSides(loop: Loop, headings: Float64Array, { pairs }: Contact, side: number): boolean {
  return pairs.some(([a, b]) => -side * offsetFrom(loop, headings, a, b) > WOBBLE_SHARE * reachOf(loop, a, b));
}

/** A stretch crosses if it comes on one side and leaves on the other, however often the centre lines meet in between. */
function sideOf(loop: Loop, headings: Float64Array, spacing: number, contact: Contact): number {
  const { own, other, isHairpin } = contact;
  const closest = closestPair(loop, contact);
  if (distanceBetween(loop, ...closest) > spacing) return offsetFrom(loop, headings, ...closest) < 0 ? -1 : 1;
  const [first, last] = [other.from, other.to].map((end) =>
    offsetFrom(loop, headings, nearestIn(loop, own, end), end) < 0 ? -1 : 1,
  );
  if (!isHairpin) return first === last ? first : 0;
  const turnsAhead = other.from - own.to < own.from + loop.x.length - other.to;
  const side = turnsAhead ? last : first;
  return own.to - own.from <= CURL_SAMPLES && swapsSides(loop, headings, contact, side) ? 0 : side;
}

/** Every place where a loop of evenly spread samples overlaps itself. One that does so all the way round has no ends, and none. */
export function findContacts(loop: Loop): Contact[] {
  const count = loop.x.length;
  const overlaps = overlapsOf(loop);
  const clear = overlaps.findIndex((runs) => runs.length === 0);
  if (clear < 0) return [];

  const contacts: Contact[] = [];
  let before: { run: Run; contact: Contact }[] = [];
  for (let i = clear; i < clear + count; i++) {
    const previous = before;
    before = overlaps[i % count].map(({ from, to, isHairpin }) => {
      const run = { from: i + from, to: i + to };
      let contact = previous.find((last) => last.run.from <= run.to + 2 && last.run.to >= run.from - 2)?.contact;
      if (!contact) {
        contact = { own: { from: i, to: i }, other: run, pairs: [], isHairpin, side: 0 };
        contacts.push(contact);
      }
      contact.own.to = i;
      contact.other = { from: Math.min(contact.other.from, run.from), to: Math.max(contact.other.to, run.to) };
      contact.pairs.push([i, nearestIn(loop, run, i)]);
      contact.isHairpin ||= isHairpin;
      return { run, contact };
    });
  }
  const headings = headingsOf(loop);
  const spacing = lengthOf(loop) / count;
  return contacts.map((contact) => ({ ...contact, side: sideOf(loop, headings, spacing, contact) }));
}

/** A sample at which a stretch plainly crosses another, and crosses back before it is clear of it. Otherwise -1. */
export function findTangle(loop: Loop, contacts: Contact[]): number {
  const count = loop.x.length;
  const headings = headingsOf(loop);
  const spacing = lengthOf(loop) / count;
  const tangle = contacts
    .filter((contact) => contact.side !== 0 && swapsSides(loop, headings, contact, contact.side))
    .flatMap(({ pairs }) => pairs)
    .find(
      ([a, b]) =>
        distanceBetween(loop, a, b) < spacing &&
        Math.abs(sin(headings[a % count] - headings[b % count])) > PLAIN_CROSSING,
    );
  return tangle ? tangle[0] % count : -1;
}

/** An overlap of less than this share is left for the narrowing of the road to mend. */
const SLIGHT_OVERLAP = 0.15;

/** The loop with each stretch that touches another moved half of the way clear, or nothing if none needs to be. */
export function moveApart(loop: Loop, contacts: Contact[]): Loop | undefined {
  const count = loop.x.length;
  const headings = headingsOf(loop);
  const toLeft = new Float64Array(count);
  const toRight = new Float64Array(count);
  for (const { pairs, side } of contacts.filter((contact) => contact.side !== 0)) {
    const shifts = side > 0 ? toRight : toLeft;
    for (const [own, other] of pairs) {
      const reach = reachOf(loop, own, other);
      const gap = Math.sign(side * offsetFrom(loop, headings, own, other)) * distanceBetween(loop, own, other);
      if (gap < (1 - SLIGHT_OVERLAP) * reach) shifts[own % count] = Math.max(shifts[own % count], (reach - gap) / 2);
    }
  }
  if (!toLeft.some(Boolean) && !toRight.some(Boolean)) return undefined;
  const [left, right] = [toLeft, toRight].map((shifts) => blur(mostNearby(shifts, SWERVE.samples), SWERVE.passes));
  const moves = Array.from(headings, (heading, i) => forward(heading + TURN / 4, left[i] - right[i]));
  return { ...loop, x: loop.x.map((x, i) => x + moves[i].x), z: loop.z.map((z, i) => z + moves[i].z) };
}
