import { clamp, type ViewContext } from 'babylon-arcade';
import { zoom } from '../controls.ts';

/** A touchpad sends many small turns: they add up to a step of the zoom in this many pixels. */
const PIXELS_PER_STEP = 50;

export function zoomByWheel({ canvas, world, setOption, signal }: ViewContext): void {
  const { min = 0, max = 0, step = 0 } = zoom;
  let turned = 0;
  const onWheel = ({ deltaY, ctrlKey }: WheelEvent): void => {
    if (ctrlKey) return;
    turned -= deltaY / PIXELS_PER_STEP;
    const steps = Math.trunc(turned);
    turned -= steps;
    if (steps !== 0) setOption(zoom, Number(clamp(world.option(zoom) + steps * step, min, max).toFixed(2)));
  };
  canvas.addEventListener('wheel', onWheel, { passive: true, signal });
}
