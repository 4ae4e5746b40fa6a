import type { View } from 'babylon-arcade';
import { createCaptions } from './captions.ts';
import { createMoods } from './mood.ts';
import { suitWindow } from './portrait.ts';
import { createScenery } from './scenery.ts';

const view: View = (context) => {
  const showScenery = createScenery(context.scene);
  const moodOf = createMoods(context);
  const showCaptions = createCaptions(context);
  return {
    draw(frame) {
      suitWindow(context);
      showScenery(moodOf(frame));
      showCaptions(frame);
    },
  };
};

export default view;
