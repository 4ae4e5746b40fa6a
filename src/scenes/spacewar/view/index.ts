// A phosphor vector display. It only reads the world: the game is the same without it.
import { seededRandom, type View } from 'babylon-arcade';
import { ARENA_REACH, ARENA_SIZE } from '../arena.ts';
import { type Mark, marksOfTick } from './afterglow.ts';
import { Beam } from './beam.ts';
import { type Pen, wrappingPen } from './pen.ts';
import { drawFrame, drawStars, drawTally } from './scope.ts';
import { drawShips, drawTorpedoes } from './ships.ts';
import { drawSuns } from './suns.ts';

const view: View = (context) => {
  const { scene, world, canvas } = context;
  const screenBeam = new Beam(scene, 10 * ARENA_SIZE);
  const arenaBeam = new Beam(scene, ARENA_REACH);
  const onScreen: Pen = (...stroke) => screenBeam.stroke(...stroke);
  const inArena = wrappingPen(arenaBeam);
  let marks: Mark[] = [];

  return {
    tick() {
      marks = [...marks.filter(({ born, ticks }) => world.tick - born <= ticks), ...marksOfTick(world)];
    },

    draw({ fraction, jumped }) {
      const time = world.tick - 1 + fraction;
      // Seeded by the time, so that a paused picture stands still.
      const flicker = seededRandom(context.reducedMotion ? 0 : time);
      screenBeam.unitsPerPixel = arenaBeam.unitsPerPixel = ARENA_SIZE / Math.min(canvas.width, canvas.height);

      drawStars(onScreen, time);
      drawFrame(onScreen);
      drawTally(onScreen, world, canvas.width > canvas.height);
      drawSuns(inArena, world, time, flicker);
      drawShips(inArena, context, flicker);
      drawTorpedoes(inArena, context);

      if (jumped) marks = [];
      for (const { born, ticks, draw } of marks) {
        const age = Math.max(time - born, 0);
        if (age < ticks) draw(inArena, 1 - age / ticks, age);
      }
      screenBeam.show();
      arenaBeam.show();
    },
  };
};

export default view;
