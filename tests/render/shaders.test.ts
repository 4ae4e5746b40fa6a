import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inCheckout } from '../cli/project.ts';

// Software WebGL draws reversed edges as one would hope, so no picture in the browser tests would show them.
test('no shader gives smoothstep its edges in reverse, which GLSL leaves undefined', () => {
  const files = readdirSync(inCheckout('src'), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const calls = files.flatMap((file) => [
    ...readFileSync(inCheckout(`src/${file}`), 'utf8').matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g),
  ]);
  expect(calls.length).toBeGreaterThan(10);
  expect(calls.filter(([, from, to]) => Number(from) >= Number(to)).map(([call]) => call)).toEqual([]);
});
