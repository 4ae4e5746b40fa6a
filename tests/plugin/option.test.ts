import { InputError, option } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { parseOption } from '../../src/plugin/option.ts';

const options = {
  barriers: option('barriers', { default: true }),
  laps: option('laps', { default: 3, min: 1, max: 9, step: 1 }),
  wind: option('wind', { default: 0 }),
  mode: option('mode', { default: 'pole', choices: ['pole', 'classic'] }),
  motto: option('motto', { default: '' }),
};

test.each([
  ['barriers', '', true],
  ['barriers', 'On', true],
  ['barriers', '0', false],
  ['barriers', false, false],
  ['laps', ' 9 ', 9],
  ['wind', '-0.5', -0.5],
  ['mode', 'Classic', 'classic'],
  ['motto', ' As Typed ', ' As Typed '],
])('%s=%j is read as %j', (name, given, value) => {
  expect(parseOption(options[name], given)).toBe(value);
});

test.each([
  ['barriers', 'maybe', 'on or off'],
  ['laps', '10', 'a whole number from 1 up to 9'],
  ['laps', '1.5', 'a whole number from 1 up to 9'],
  ['wind', '', 'a number'],
  ['wind', 'Infinity', 'a number'],
  ['mode', 'sail', '"pole" or "classic"'],
])('%s=%j is refused with what it must be', (name, given, expected) => {
  const refusal = new InputError(`The option "${name}" must be ${expected}, not "${given}".`);
  expect(() => parseOption(options[name], given)).toThrow(refusal);
});
