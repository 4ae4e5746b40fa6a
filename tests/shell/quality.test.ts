import { expect, test } from 'vitest';
import { QualityMeter } from '../../src/shell/quality.ts';

/** Every quality that a machine with these frame times, in milliseconds, goes through in a minute. */
function qualitiesOn(machine) {
  const meter = new QualityMeter();
  const seen = [meter.quality.value];
  for (let time = 0, frame = 0; time < 60_000; frame++) {
    const milliseconds = machine(meter.quality.value, frame);
    time += milliseconds;
    meter.addFrame(milliseconds);
    if (meter.quality.value !== seen.at(-1)) seen.push(meter.quality.value);
  }
  return seen;
}

test('a fast machine gets high quality', () => {
  expect(qualitiesOn(() => 16.7)).toEqual(['medium', 'high']);
});

test('a slow machine gets low quality, and keeps it even if that is fast', () => {
  expect(qualitiesOn((quality) => (quality === 'low' ? 16.7 : 50))).toEqual(['medium', 'low']);
});

test('a quality that was too slow is not tried again', () => {
  expect(qualitiesOn((quality) => (quality === 'high' ? 33 : 16.7))).toEqual(['medium', 'high', 'medium']);
});

test('a stall now and then lowers nothing', () => {
  expect(qualitiesOn((_, frame) => (frame % 200 === 0 ? 3000 : 16.7))).toEqual(['medium', 'high']);
});
