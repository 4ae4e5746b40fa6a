import { action } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { Gamepads } from '../../src/shell/input/gamepads.ts';
import { Pointer } from '../../src/shell/input/pointers.ts';

const up = action('up', { like: 'up' });
const look = action('look', { pad: ['look-left', 'look-up'], pointer: 'x' });
const fire = action('fire', { like: 'primary' });
const ALONE = { seat: 0, seats: 1 };

function padAt(index, { mapping = 'standard', axes = [0, 0, 0, 0], a = false } = {}) {
  return { index, mapping, axes, buttons: [{ value: Number(a), pressed: a }] };
}

test('a pad of unknown layout does not steer by axes that rest off centre, even after they were moved', () => {
  const pads = new Gamepads();
  for (const pedal of [-1, -0.5, 0, 0.5, 1, 0, -1]) {
    const { pressed } = pads.poll([padAt(0, { mapping: '', axes: [0, pedal, -1, -1] })]);
    expect([pressed, pads.read(up, ALONE), pads.read(look, ALONE)]).toEqual([[], 0, 0]);
  }
});

test('its stick steers, also if it was held as the pad was found, once it has come to rest', () => {
  const pads = new Gamepads();
  const hold = (tilt) => pads.poll([padAt(0, { mapping: '', axes: [0, tilt] })]);
  hold(-1);
  for (let poll = 0; poll < 30; poll++) hold(0);
  hold(-1);
  expect(pads.read(up, ALONE)).toBe(1);
});

test('when the first pad is unplugged, the second stays the second player’s, and the next takes the empty seat', () => {
  const pads = new Gamepads();
  const firing = () => [0, 1].map((seat) => pads.read(fire, { seat, seats: 2 }));
  pads.poll([padAt(0), padAt(1)]);
  expect(pads.poll([null, padAt(1, { a: true })]).wasUnplugged).toBe(true);
  expect(firing()).toEqual([0, 1]);
  pads.forgetTaps();
  pads.poll([null, padAt(1), padAt(2, { a: true })]);
  expect(firing()).toEqual([1, 0]);
});

test('the button that leaves a screen does nothing in the game until it is pressed again', () => {
  const pads = new Gamepads();
  const fireAfter = (a) => pads.poll([padAt(0, { a })]) && pads.read(fire, ALONE);
  fireAfter(true);
  pads.releaseAll();
  pads.forgetTaps();
  expect([true, false, true].map(fireAfter)).toEqual([0, 0, 1]);
});

test.each([
  ['one wild event is dropped', [3, 1000, 4], 7],
  ['a fast sweep counts in full', [100, 300, 500, 700, 300], 1900],
])('of a locked mouse, %s', (_, movements, sum) => {
  const pointer = new Pointer();
  for (const x of movements) pointer.look(x, 0);
  expect(pointer.read(look, ALONE)).toBe(sum);
});
