import type { View } from 'babylon-arcade';
import { Flared } from '../rules/flare.ts';
import { ascend } from './ascent.ts';
import { followGait } from './gait.ts';
import { createGlows } from './glows.ts';
import { createHand } from './hand.ts';
import { LightMap } from './light-map.ts';
import { lightingOf } from './lighting.ts';
import { createMinimap } from './minimap.ts';
import { createNightSky } from './night-sky.ts';
import { createStonework } from './stonework.ts';
import { createVeil } from './veil.ts';

const FLARE_TICKS = 50;
/** Tiles that the eye rises and falls with each step. */
const BOB = 0.007;

const STYLE = `
.maze-veil { position: absolute; inset: 0; }
.maze-map { position: absolute; top: 3.8rem; right: 0.7rem; width: max(7rem, 27cqmin); aspect-ratio: 1; }
.maze-lantern {
  position: absolute; right: 9%; bottom: -14cqmin; height: 58cqmin;
  transform-origin: bottom; transition: translate 0.6s ease-in; will-change: transform;
}
.maze-lantern.lowered { translate: 0 100%; }
.touch .maze-lantern { display: none; }
`;

const view: View = async (context) => {
  const { world, camera, scene, overlay } = context;
  overlay.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
  const lightMap = new LightMap(scene);
  const gaitAfter = followGait(context);
  const drawStonework = await createStonework(context, lightMap);
  const drawSky = createNightSky(context);
  const drawGlows = createGlows(context);
  const drawHand = createHand(context);
  const drawVeil = createVeil(context);
  const drawMinimap = createMinimap(context);
  let flare = 0;

  return {
    draw(frame) {
      flare = frame.jumped ? 0 : Math.max(0, flare - frame.elapsed / FLARE_TICKS);
      if (frame.events(Flared).length > 0) flare = 1;
      const gait = gaitAfter(frame.elapsed);
      camera.position.y += BOB * gait.rise;
      ascend(context, frame);
      lightMap.follow(world, camera.position);
      const lighting = lightingOf(context, world.tick + frame.fraction, flare);
      drawStonework(lighting);
      drawSky(lighting);
      drawGlows(lighting.time, lightMap.torches);
      drawHand(gait, flare);
      drawVeil(flare);
      drawMinimap();
    },
  };
};

export default view;
