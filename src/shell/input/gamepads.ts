import { type Device, lastDevice } from './device.ts';
import { PAD_BUTTONS, type PadButton, padValue } from './pad-controls.ts';

let down = new Set<string>();
const tapped = new Set<string>();
/** What was down when a menu closed. It is the game's again once it has been let go. */
let spent = new Set<string>();
/** As of the last poll. */
let pads: Gamepad[] = [];

const idOf = (order: number, control: PadButton) => `${order}/${control}`;

/** The browser's list has gaps where a pad was unplugged, and is missing on a page that is not secure. */
function connectedPads(): Gamepad[] {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
}

export const gamepads: Device = {
  read({ pad: controls }, { seat, seats }) {
    const values = pads.flatMap((pad, order) => {
      if (seats > 1 && order !== seat) return [];
      return controls
        .filter((control) => !spent.has(idOf(order, control)))
        .map((control) => padValue(pad, control) || Number(tapped.has(idOf(order, control))));
    });
    return Math.max(0, ...values);
  },
  forgetTaps: () => tapped.clear(),
  releaseAll() {
    spent = new Set(down);
  },
};

/** Pads send no events, so this is called in every frame. It tells what has happened since the last. */
export function pollGamepads(): { pressed: PadButton[]; wasUnplugged: boolean } {
  const padCount = pads.length;
  pads = connectedPads();
  const wasDown = down;
  const pressed: PadButton[] = [];
  down = new Set();
  for (const [order, pad] of pads.entries()) {
    for (const control of PAD_BUTTONS.filter((each) => padValue(pad, each) > 0.5)) {
      const id = idOf(order, control);
      down.add(id);
      if (wasDown.has(id)) continue;
      tapped.add(id);
      pressed.push(control);
      lastDevice.value = 'pad';
    }
  }
  for (const id of spent) if (!down.has(id)) spent.delete(id);
  return { pressed, wasUnplugged: pads.length < padCount };
}
