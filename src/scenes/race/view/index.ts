import type { View } from 'babylon-arcade';
import { courseLevel } from '../options.ts';
import { createCarMotion } from './cars.ts';
import { element } from './element.ts';
import { SUN } from './facets.ts';
import { createGarage } from './garage.ts';
import { createGhost } from './ghost.ts';
import { createMarks } from './marks.ts';
import { createMinimap } from './minimap.ts';
import { createScenery } from './scenery.ts';
import css from './style.css?inline';

const view: View = async (context) => {
  const { world, overlay, camera, sun, ambient } = context;
  const course = world.level(courseLevel);
  overlay.append(element('style', {}, css));
  sun.direction.set(...SUN).scaleInPlace(-1);
  sun.intensity = 0.45;
  ambient.intensity = 0.72;

  const painters = [createScenery(context, course), createMarks(context, course), createCarMotion(context)];
  const drawMinimap = createMinimap(context, course);
  const [ghost, garage] = await Promise.all([createGhost(context, course), createGarage(context)]);

  return {
    draw(frame) {
      // The sky's light leans toward the camera, so that the side of a car that faces it is lit at any heading.
      ambient.direction.set(Math.sin(camera.rotation.y), 1, Math.cos(camera.rotation.y)).normalize();
      for (const paint of painters) paint(frame);
      drawMinimap(ghost.draw(frame));
    },
    tick: ghost.tick,
    drop: garage.drop,
    commands: [
      { label: 'Draw a course', run: async () => (await import('./pad.ts')).openPad(context) },
      garage.command,
    ],
  };
};

export default view;
