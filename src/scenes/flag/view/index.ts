import type { View } from 'babylon-arcade';
import { Scenery } from './scenery.ts';
import { addToolbar } from './toolbar.ts';
import { zoomByWheel } from './wheel.ts';
import { Workshop } from './workshop.ts';

const view: View = async (context) => {
  const scenery = new Scenery(context);
  const workshop = new Workshop(context, scenery);
  await workshop.restore();
  const toolbar = addToolbar(context, workshop);
  zoomByWheel(context);

  return {
    draw: () => scenery.draw(),
    async drop([file]) {
      await workshop.changePicture(file);
      return true;
    },
    commands: [
      { label: 'Your picture…', run: toolbar.pickPicture },
      { label: 'Save PNG', run: () => workshop.save('png') },
      { label: 'Save GIF', run: () => workshop.save('gif') },
    ],
  };
};

export default view;
