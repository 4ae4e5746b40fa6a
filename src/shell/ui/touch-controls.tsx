import type { Action } from '../../plugin/index.ts';
import type { Finger, Stick, TouchPanel } from '../input/pointers.ts';
import { useApp } from './context.ts';

/** The share of the stick's width from its centre to full tilt. */
const THROW = 0.35;

export function TouchControls({ actions }: { actions: readonly Action[] }) {
  const panel = useApp().input.touch;
  const has = (...ways: Action['touch'][]) => actions.some(({ touch }) => ways.includes(touch));
  const held = [...panel.fingers.value.values()];
  return (
    <div class="touch-controls">
      {has('left', 'right', 'up', 'down') && <TouchStick stick="move" isFlat={!has('up', 'down')} />}
      <div class="touch-buttons">
        {actions
          .filter(({ touch }) => touch === 'button')
          .map(({ name, label }) => (
            <button
              key={name}
              type="button"
              tabIndex={-1}
              aria-pressed={held.some((finger) => 'action' in finger && finger.action === name)}
              {...follow(panel, () => ({ action: name }))}
            >
              {label}
            </button>
          ))}
      </div>
      {actions.some(({ pointer }) => pointer === 'ground') && <TouchStick stick="aim" isFlat={false} />}
    </div>
  );
}

function TouchStick({ stick, isFlat }: { stick: Stick; isFlat: boolean }) {
  const panel = useApp().input.touch;
  const { x, y } = panel.tiltOf(stick);
  return (
    <div
      class={`stick ${isFlat ? 'flat' : stick}`}
      role="img"
      aria-label={stick === 'aim' ? 'Aim' : 'Stick'}
      {...follow(panel, (event) => ({ stick, ...tiltAt(event, isFlat) }))}
    >
      <i style={{ '--x': x, '--y': y }} />
    </div>
  );
}

/** A touch keeps sending its events to where it began, so each control sees its own fingers to their end. */
function follow(panel: TouchPanel, fingerAt: (event: PointerEvent) => Finger) {
  const lift = ({ pointerId }: PointerEvent) => panel.lift(pointerId);
  return {
    onPointerDown(event: PointerEvent) {
      event.preventDefault();
      panel.place(event.pointerId, fingerAt(event));
    },
    onPointerMove(event: PointerEvent) {
      if (panel.fingers.value.has(event.pointerId)) panel.place(event.pointerId, fingerAt(event));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}

function tiltAt({ currentTarget, clientX, clientY }: PointerEvent, isFlat: boolean): { x: number; y: number } {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  const tilt = (offset: number) => Math.max(-1, Math.min(1, offset / (width * THROW)));
  return { x: tilt(clientX - left - width / 2), y: isFlat ? 0 : tilt(clientY - top - height / 2) };
}
