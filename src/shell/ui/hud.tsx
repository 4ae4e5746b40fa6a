import type { ComponentChildren } from 'preact';
import type { HudItem, HudPlace } from '../../ecs/hud.ts';
import { clamp } from '../../ecs/math.ts';
import { controlNames } from '../input/control-names.ts';
import { lastDevice } from '../input/device.ts';
import type { Session } from '../play/session.ts';
import { hud } from '../readouts.ts';
import { Keys } from './controls.tsx';

const PLACES: readonly HudPlace[] = ['top-left', 'top', 'top-right', 'centre', 'bottom-left', 'bottom', 'bottom-right'];
const MOST_PIPS = 20;

/** The children go at the bottom left, under the scene's items. */
export function Hud({ open, children }: { open: Session; children: ComponentChildren }) {
  const watched = open.origin.kind === 'replay' ? 'Replay' : open.game.autopilot && 'Autopilot';
  return (
    <div class="hud">
      {PLACES.map((place) => (
        <div key={place} class={`place ${place}`}>
          {hud.value
            .filter((item) => (item.place ?? 'top-left') === place)
            .map((item, index) => (
              <Item key={place === 'centre' ? `${index}${item.label ?? item.value}` : index} item={item} open={open} />
            ))}
          {place === 'bottom-left' && children}
          {place === 'bottom' && watched && <div class="badge">{watched}</div>}
        </div>
      ))}
    </div>
  );
}

function Item({ item, open }: { item: HudItem; open: Session }) {
  const { label, value, unit, bar, pips, size = '', tone = '' } = item;
  const action = open.game.rules.actions.find(({ name }) => name === item.action);
  const keys = action && lastDevice.value !== 'touch' ? controlNames(action, open.seats()[0]).slice(0, 1) : [];
  return (
    <div class={`item ${size} ${tone}`}>
      {label && <div class="label">{label}</div>}
      <div class="value">
        {value}
        {unit && <small> {unit}</small>}
        {pips !== undefined && (
          <span class="pips" role="img" aria-label={String(pips)}>
            {Array.from({ length: clamp(pips, 0, MOST_PIPS) }, (_, index) => (
              <i key={index} />
            ))}
          </span>
        )}
        {keys.length > 0 && <Keys names={keys} />}
      </div>
      {bar !== undefined && <progress aria-label={label ?? 'Level'} value={clamp(bar || 0, 0, 1)} />}
    </div>
  );
}
