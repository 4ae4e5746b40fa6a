// What a GPS receiver adds to the way that someone went. All lengths are metres.
import { wrap } from '../course/loop.ts';
import {
  alignment,
  distance,
  extentOf,
  lastOf,
  lengthAround,
  median,
  type Point,
  samplesOf,
  stepsAlong,
} from '../line/line.ts';

const LEAST_FIXES = 40;
const LONGEST_USUAL_STEP = 60;
/** A drawn line keeps bending one way for a while. Noise changes the way at more than this share of the points. */
const LEAST_ZIGZAG = 0.42;
/** A receiver may smooth its noise away. Still, nobody draws in steps this short, and then leaves the ends apart. */
const SHORT_STEP = 10;
/** Fixes this near to each other are one place, for as long as the line stays within the pause's reach. */
const PLACE = 8;
const PAUSE_REACH = 40;
/** A wild fix is this many times further from both its neighbours than they are from each other. */
const WILD = 2;
/** Turning by more than a right angle on a leg shorter than this is no corner, but noise. */
const LEAST_LEG = 25;

/** Whether a line was recorded by a receiver, rather than drawn on a map. */
export function isRecording(line: Point[]): boolean {
  const step = median(stepsAlong(line));
  if (line.length < LEAST_FIXES || step > LONGEST_USUAL_STEP) return false;
  if (step < SHORT_STEP && distance(line[0], lastOf(line)) > 0) return true;
  const bends = line.slice(2).map((c, i) => {
    const [a, b] = [line[i], line[i + 1]];
    return (b.x - a.x) * (c.z - b.z) - (b.z - a.z) * (c.x - b.x);
  });
  return bends.filter((bend, i) => bend * bends[i + 1] < 0).length > LEAST_ZIGZAG * bends.length;
}

function withoutWildFixes(line: Point[]): Point[] {
  return line.filter((point, i) => {
    const [a, b] = i === 0 ? line.slice(1, 3) : i === line.length - 1 ? line.slice(-3) : [line[i - 1], line[i + 1]];
    const usual = Math.max(distance(a, b), LEAST_LEG / WILD);
    return Math.min(distance(point, a), distance(point, b)) <= WILD * usual;
  });
}

/** One point for each place, which makes one of a pause's whole tangle. */
function placesOf(line: Point[]): Point[] {
  const places: Point[] = [];
  for (let first = 0; first < line.length; ) {
    const sum = { x: 0, z: 0, count: 0 };
    let last = first;
    for (let i = first; i < line.length && distance(line[first], line[i]) <= PAUSE_REACH; i++) {
      if (distance(line[first], line[i]) > PLACE) continue;
      sum.x += line[i].x;
      sum.z += line[i].z;
      sum.count++;
      last = i;
    }
    places.push({ x: sum.x / sum.count, z: sum.z / sum.count });
    first = last + 1;
  }
  return places;
}

function withoutBacktracks(line: Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of line) {
    while (kept.length >= 2) {
      const [before, tip] = kept.slice(-2);
      const leg = Math.min(distance(before, tip), distance(tip, point));
      if (leg >= LEAST_LEG || alignment(before, tip, tip, point) > -0.2) break;
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** The way that was gone, without wild fixes, jitter and pauses. */
export const steadied = (line: Point[]) => withoutBacktracks(placesOf(withoutWildFixes(line)));

const MAX_SAMPLES = 100_000;
/** A turn about is looked for over this many samples to each side, and a spur has at least twice as many each way. */
const TURN_SAMPLES = 3;
/** A spur is at most this share of the lap's extent wide, so that a kart track keeps its hairpins. */
const WIDEST_SPUR = 0.03;

/** How far before and after a turn about the line keeps to one path, in samples. */
function spurAt(samples: Point[], tip: number, tolerance: number): [number, number] {
  const apart = ([back, on]: [number, number]) =>
    distance(samples[wrap(tip - back, samples.length)], samples[(tip + on) % samples.length]);
  let spur: [number, number] = [0, 0];
  while (spur[0] + spur[1] < samples.length) {
    const [back, on] = spur;
    const ways: [number, number][] = [
      [back + 1, on + 1],
      [back + 2, on + 1],
      [back + 1, on + 2],
    ];
    const nearest = ways.reduce((a, b) => (apart(b) < apart(a) ? b : a));
    if (apart(nearest) > tolerance) break;
    spur = nearest;
  }
  return spur;
}

/** A lap without the stretches that go out and come back the same way, such as the way from home to a park. */
export function withoutSpurs(ring: Point[], widest: number): Point[] {
  const tolerance = Math.min(widest, WIDEST_SPUR * extentOf(ring));
  const samples = samplesOf([...ring, ring[0]], Math.max(tolerance / 2, lengthAround(ring) / MAX_SAMPLES)).slice(0, -1);
  const at = (i: number) => samples[wrap(i, samples.length)];
  const isSpur = samples.map(() => false);
  samples.forEach((tip, i) => {
    if (isSpur[i] || alignment(at(i - TURN_SAMPLES), tip, tip, at(i + TURN_SAMPLES)) > -0.7) return;
    const [back, on] = spurAt(samples, i, tolerance);
    if (Math.min(back, on) < 2 * TURN_SAMPLES) return;
    for (let other = i - back; other <= i + on; other++) isSpur[wrap(other, samples.length)] = true;
  });
  if (!isSpur.includes(true)) return ring;
  // The line's own points are kept, with one more where each spur leaves and returns.
  return samples.flatMap((sample, i) => {
    if (isSpur[i]) return [];
    if (isSpur[wrap(i - 1, samples.length)] || isSpur[(i + 1) % samples.length]) return [sample];
    return sample.after === at(i - 1).after ? [] : [ring[sample.after]];
  });
}
