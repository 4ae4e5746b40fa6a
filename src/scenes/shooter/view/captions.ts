import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Frame, ViewContext } from 'babylon-arcade';
import { Caption } from '../effects.ts';

const CAPTION_TICKS = 55;
/** In heights of its text. */
const RISE = 1.6;
const STYLE = `position: absolute; white-space: nowrap; color: var(--ink); text-shadow: 0 0 4px #000, 0 2px 2px #000;
  font: 700 clamp(12px, 2.4vmin, 48px) var(--font-display); letter-spacing: 0.06em; text-transform: uppercase`;

/** Returns what floats the words of `Caption` events up from where they happened. */
export function createCaptions({ overlay, camera }: ViewContext): (frame: Frame) => void {
  const ages = new Map<HTMLElement, number>();

  return (frame) => {
    for (const { text, x, z } of frame.events(Caption)) {
      const toScreen = camera.getViewMatrix().multiply(camera.getProjectionMatrix());
      const spot = Vector3.TransformCoordinates(new Vector3(x, 0, z), toScreen);
      const element = overlay.appendChild(document.createElement('span'));
      element.textContent = text;
      element.ariaHidden = 'true';
      element.style.cssText = `${STYLE}; left: ${50 + 50 * spot.x}%; top: ${50 - 50 * spot.y}%`;
      ages.set(element, 0);
    }

    for (const [element, age] of ages) {
      const spent = age / CAPTION_TICKS;
      ages.set(element, age + frame.elapsed);
      element.style.opacity = String(0.9 - spent ** 3);
      element.style.translate = `-50% ${-1 - RISE * Math.sqrt(spent)}em`;
      if (spent < 1 && !frame.jumped) continue;
      element.remove();
      ages.delete(element);
    }
  };
}
