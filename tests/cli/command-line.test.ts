import { expect, test } from 'vitest';
import { parseCommandLine, UsageError } from '../../src/cli/command-line.ts';

const parse = (line) => parseCommandLine(line.split(' ').filter(Boolean));

test('without a command, it plays', () => {
  expect(parse('')).toMatchObject({ command: 'play' });
  expect(parse('--port 80 --plugins=mods')).toMatchObject({ command: 'play', port: '80', plugins: 'mods' });
});

test('flags may come in any order, and --set and --with may repeat', () => {
  expect(parse('sim --set a=1 --autopilot race --with wind --set b=2')).toMatchObject({
    subject: 'race',
    autopilot: true,
    set: ['a=1', 'b=2'],
    with: ['wind'],
  });
});

test.each([
  ['simulate', 'There is no command "simulate"'],
  ['sim', 'sim needs a SCENE.'],
  ['sim race maze', '"maze" is one word too many.'],
  ['sim race --tick 5', 'sim has no flag --tick.'],
  ['check a.png --seed 1', 'check has no flag --seed.'],
  ['sim race --ticks', '--ticks needs a value.'],
  ['sim race --ticks --autopilot', '--ticks needs a value.'],
  ['sim race --autopilot=no', '--autopilot takes no value.'],
])('"%s" is refused', (line, message) => {
  expect(() => parse(line)).toThrow(UsageError);
  expect(() => parse(line)).toThrow(message);
});
