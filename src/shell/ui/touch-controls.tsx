import type { Action } from '../../plugin/index.ts';
import type { Finger, TouchPanel } from '../input/pointers.ts';
import { useApp } from './context.ts';

/** The share of the stick's width from its centre to full tilt. */
const THROW = 0.35;

export function TouchControls({ actions }: { actions: readonly Action[] }) {
  const panel = useApp().input.touch;
  const has = (...ways: Action['touch'][]) => actions.some(({ touch }) => ways.includes(touch));
  const held = [...panel.fingers.value.values()];
  const tilt = held.find((finger) => 'x' in finger) ?? { x: 0, y: 0 };
  const isFlat = !has('up', 'down');
  return (
    <div class="touch-controls">
      {has('left', 'right', 'up', 'down') && (
        <div
          class={isFlat ? 'stick flat' : 'stick'}
          role="img"
          aria-label="Stick"
          {...follow(panel, (event) => tiltAt(event, isFlat))}
        >
          <i style={{ '--x': tilt.x, '--y': tilt.y }} />
        </div>
      )}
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

function tiltAt({ currentTarget, clientX, clientY }: PointerEvent, isFlat: boolean): Finger {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  const tilt = (offset: number) => Math.max(-1, Math.min(1, offset / (width * THROW)));
  return { x: tilt(clientX - left - width / 2), y: isFlat ? 0 : tilt(clientY - top - height / 2) };
}
