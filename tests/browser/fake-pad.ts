/** Plugs a standard gamepad into the second slot, as `window.pad`. Setting that to `null` unplugs it. */
export async function plugInPad(page) {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
    window.pad = { id: 'Test pad', index: 1, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  });
}

export const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  'left-bumper': 4,
  'right-bumper': 5,
  'left-trigger': 6,
  'right-trigger': 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Presses each button for a frame. */
export async function pressPad(page, ...names) {
  for (const name of names) {
    await page.evaluate(async (button) => {
      for (const value of [1, 0]) {
        window.pad.buttons[button] = { value, pressed: value > 0 };
        await new Promise(requestAnimationFrame);
      }
    }, BUTTONS[name]);
  }
}
