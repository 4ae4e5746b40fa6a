export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const median = (values) => percentile(values, 0.5);

/** Milliseconds. */
export async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Lets each contender take a sample, or a list of them, in every round, so that a machine that speeds up or slows down
 * treats all alike. Resolves to the samples by name.
 */
export async function interleave(contenders, rounds) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, sample] of Object.entries(contenders)) samples[name].push(...[await sample()].flat());
  }
  return samples;
}

/** The same, as medians. */
export async function mediansOf(contenders, rounds) {
  const samples = await interleave(contenders, rounds);
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}
