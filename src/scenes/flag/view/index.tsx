import { clamp, type View, type ViewContext } from 'babylon-arcade';
import { addOverlay } from 'babylon-arcade/view';
import { zoom } from '../controls.ts';
import { FlagTools } from './flag-tools.ts';
import { Scenery } from './scenery.ts';
import { Toolbar } from './toolbar.tsx';

const view: View = async (context) => {
  const scenery = new Scenery(context);
  const tools = new FlagTools(context, scenery);
  await tools.restore();
  addOverlay(context)(<Toolbar tools={tools} />);
  zoomByWheel(context);

  return {
    draw: () => scenery.draw(),
    async drop([file]) {
      // Any other file may be for another game. One of no known type may still be a picture.
      if (!file.type.startsWith('image/') && /\.(?!png|jpe?g|gif|webp|avif|bmp|svg)\w+$/i.test(file.name)) return false;
      await tools.changePicture(file);
      return true;
    },
    commands: [
      { label: 'Your picture…', run: () => tools.pickPicture() },
      { label: 'Save PNG', run: () => tools.save('png') },
      { label: 'Save GIF', run: () => tools.save('gif') },
    ],
  };
};

/** A touchpad sends many small turns: they add up to a step of the zoom in this many pixels. */
const PIXELS_PER_STEP = 50;

function zoomByWheel({ canvas, world, setOption, signal }: ViewContext): void {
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

export default view;
