import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { shapeCloth, WAVE_PERIOD, Wave } from 'babylon-arcade';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const [COLUMNS, ROWS] = [61, 41];
const LOOK = { size: [3, 2], grid: [COLUMNS, ROWS] };
const [MIDDLE, TOP, FLY] = [20, ROWS - 1, COLUMNS - 1];

const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyWave = fc.record({ phase: between(0, 1e6), amplitude: between(0, 2), wind: between(0, 1) });
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const spread = (values) => Math.max(...values) - Math.min(...values);

function flag(wave) {
  const { positions, normals } = shapeCloth({ ...Wave.defaults, ...wave }, LOOK);
  const reader = (data) => (column, row) => Vector3.FromArray(data, 3 * (row * COLUMNS + column));
  return { positions, place: reader(positions), normal: reader(normals) };
}

/** How the middle row is bent at a column, in radians, through one loop in full wind. */
const loop = upTo(WAVE_PERIOD).map((phase) => flag({ phase, wind: 1 }));
const bendsAt = (column) => loop.map(({ normal }) => Math.atan2(-normal(column, MIDDLE).x, normal(column, MIDDLE).z));

/** The part of a signal that repeats so many times in the loop. */
function harmonic(signal, times) {
  const sum = (wave) =>
    signal.reduce((all, value, at) => all + value * wave((2 * Math.PI * times * at) / WAVE_PERIOD), 0);
  return {
    size: (2 * Math.hypot(sum(Math.cos), sum(Math.sin))) / WAVE_PERIOD,
    lag: Math.atan2(sum(Math.sin), sum(Math.cos)),
  };
}

test('a flag is held still at the pole in any wind', () => {
  const holdsStill = (wave) => {
    const { place } = flag(wave);
    return upTo(ROWS).every((row) => Vector3.Distance(place(0, row), new Vector3(0, (2 * row) / TOP - 2, 0)) < 1e-6);
  };
  fc.assert(fc.property(anyWave, holdsStill), { numRuns: 30 });
});

test('the wave grows toward the free end', () => {
  const swings = [0, 6, 20, FLY].map((column) => spread(loop.map(({ place }) => place(column, MIDDLE).z)));
  expect(swings).toEqual(swings.toSorted());
  expect(swings.at(-1)).toBeGreaterThan(3 * swings[1]);
});

test('the main wave and the second ripple both travel away from the pole', () => {
  for (const times of [4, 7]) {
    const [near, far] = [30, 33].map((column) => harmonic(bendsAt(column), times));
    expect(near.size).toBeGreaterThan(0.05);
    expect(Math.sin(far.lag - near.lag)).toBeGreaterThan(0.05);
  }
});

test('once in a loop, a gust swells the main wave', () => {
  // A wave of 4 beats that swells once is the sum of steady waves of 3, 4 and 5.
  const [main, swell] = [4, 5].map((times) => harmonic(bendsAt(30), times).size);
  expect((2 * swell) / main).toBeGreaterThan(0.15);
});

test('the lighter the wind, the lower the flag hangs', () => {
  const drops = [1, 0.7, 0.4, 0].map((wind) => -flag({ wind }).place(FLY, TOP).y);
  expect(drops).toEqual(drops.toSorted());
  expect(drops[0]).toBeLessThan(0.2);
  expect(drops.at(-1)).toBeGreaterThan(2.5);
});

test('waves of any height do not stretch the cloth along its length', () => {
  for (const amplitude of [0, 1, 2]) {
    const { place } = flag({ amplitude, wind: 1 });
    const steps = upTo(FLY).map((column) => Vector3.Distance(place(column, TOP), place(column + 1, TOP)));
    expect(steps.reduce((sum, step) => sum + step)).toBeCloseTo(3, 1);
  }
});

test('normals are of length 1, and at right angles to the cloth', () => {
  const { place, normal } = flag({ phase: 17 });
  for (const column of upTo(FLY).slice(20)) {
    expect(normal(column, MIDDLE).length()).toBeCloseTo(1, 5);
    for (const neighbour of [place(column + 1, MIDDLE), place(column, MIDDLE + 1)]) {
      const edge = neighbour.subtract(place(column, MIDDLE)).normalize();
      expect(Math.abs(edge.dot(normal(column, MIDDLE)))).toBeLessThan(0.2);
    }
  }
});

test('the motion runs into its next period without a jump', () => {
  const isSeamless = (wave) => {
    const [end, start] = [WAVE_PERIOD - 1e-4, 0].map((phase) => flag({ ...wave, phase }).positions);
    return end.every((value, at) => Math.abs(value - start[at]) < 1e-3);
  };
  fc.assert(
    fc.property(anyWave, fc.constantFrom(0, 1), (wave, pinned) => isSeamless({ ...wave, pinned })),
    { numRuns: 20 },
  );
});

test('a cloth with no size or too few vertices is refused by name', () => {
  expect(() => shapeCloth(Wave.defaults, { size: [0, 1] })).toThrow(/size must be two numbers above 0/);
  expect(() => shapeCloth(Wave.defaults, { grid: [1, 5] })).toThrow(/grid must be two whole numbers from 2/);
});
