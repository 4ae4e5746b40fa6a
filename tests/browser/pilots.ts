// In Node, a scene's pilot plays with only what one device can do. The `playBy` functions then run in the page, and make
// those moves through that device.
import { openInNode, reportOn } from './headless.ts';

const MOST_TICKS = 60_000;
const ENDLESS_TICKS = 300;

const inSteps = (value) => Math.round(Math.min(1, value) * 64) / 64;

const ABLE = {
  keyboard: ({ keys }, value) => (keys.length > 0 ? Math.round(Math.min(1, value)) : 0),
  pad: ({ pad }, value) => (pad.length > 0 ? inSteps(value) : 0),
  touch: ({ touch }, value) => ({ none: 0, button: Math.round(value) })[touch] ?? inSteps(value),
};

/** The pilot's whole game, as one device could play it. */
export async function plan(request, device) {
  const game = await openInNode(request);
  const { actions, scene: declared } = game.rules;
  const moves = [];
  while (!game.status().finished && moves.length < (declared.results ? MOST_TICKS : ENDLESS_TICKS)) {
    const [wish] = game.pilotInput();
    const values = actions.map((action) => [action.name, ABLE[device](action, wish[action.name] ?? 0)]);
    moves.push(Object.fromEntries(values.filter(([, value]) => value > 0)));
    game.step([moves.at(-1)]);
  }
  return { actions, moves, report: reportOn(game), canEnd: !!declared.results };
}

export function playByPad({ actions, moves, buttons }) {
  const axes = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1], 'look-left': [2, -1], 'look-right': [2, 1] };
  for (const move of moves) {
    window.pad.axes.fill(0);
    for (const button of window.pad.buttons) button.value = 0;
    for (const [name, value] of Object.entries(move)) {
      const [control] = actions.find((action) => action.name === name).pad;
      if (axes[control]) window.pad.axes[axes[control][0]] = axes[control][1] * (0.2 + 0.8 * value);
      else window.pad.buttons[buttons[control]].value = 0.12 + 0.88 * value;
    }
    window.arcade.step(1);
  }
  window.pad.axes.fill(0);
  for (const button of window.pad.buttons) button.value = 0;
}

export function playByTouch({ actions, moves }) {
  const stick = document.querySelector('.stick');
  const box = stick?.getBoundingClientRect();
  const buttons = [...document.querySelectorAll('.touch-buttons button')];
  const touch = (element, type, fields) =>
    element.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'touch', ...fields }));
  let before = {};
  for (const move of moves) {
    if (JSON.stringify(move) !== JSON.stringify(before)) {
      const tilt = (way) => {
        const value = move[actions.find((action) => action.touch === way)?.name];
        return value ? (0.15 + 0.85 * value) * 0.35 * box.width : 0;
      };
      if (stick) {
        const clientX = box.x + box.width / 2 + tilt('right') - tilt('left');
        const clientY = box.y + box.height / 2 + tilt('down') - tilt('up');
        touch(stick, 'pointerdown', { pointerId: 1, clientX, clientY });
      }
      for (const [index, { name }] of actions.filter((action) => action.touch === 'button').entries()) {
        touch(buttons[index], move[name] ? 'pointerdown' : 'pointerup', { pointerId: 2 + index });
      }
    }
    before = move;
    window.arcade.step(1);
  }
  for (const [index, control] of [stick, ...buttons].entries()) {
    if (control) touch(control, 'pointerup', { pointerId: 1 + index });
  }
}

export function playByKeyboard({ actions, moves }) {
  let before = {};
  for (const move of [...moves, undefined]) {
    for (const { name, keys } of actions.filter(({ name }) => move?.[name] !== before[name])) {
      document.body.dispatchEvent(
        new KeyboardEvent(move?.[name] ? 'keydown' : 'keyup', { code: keys[0], bubbles: true }),
      );
    }
    before = move;
    if (move) window.arcade.step(1);
  }
}
