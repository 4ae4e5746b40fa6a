import { hypot, Velocity, type View } from 'babylon-arcade';
import { Flared } from '../rules/flare.ts';
import { findPlayer } from '../rules/phase.ts';
import { STRIDE, WALK_SPEED } from '../rules/walk.ts';
import { createGlows } from './glows.ts';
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
.maze-map { position: absolute; top: 56px; right: 12px; width: clamp(116px, 27vmin, 560px); aspect-ratio: 1; }
`;

const view: View = async (context) => {
  const { world, camera, scene, overlay } = context;
  overlay.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
  const lightMap = new LightMap(scene);
  const drawStonework = await createStonework(context, lightMap);
  const drawSky = createNightSky(context);
  const drawGlows = createGlows(context);
  const drawVeil = createVeil(context);
  const drawMinimap = createMinimap(context);
  let flare = 0;
  let walked = 0;

  function bob(elapsed: number): void {
    const player = findPlayer(world);
    if (player === undefined || context.reducedMotion) return;
    const { x, z } = world.columns(Velocity);
    const speed = Math.min(WALK_SPEED, hypot(x[player], z[player]));
    walked += speed * elapsed;
    camera.position.y += BOB * (speed / WALK_SPEED) * Math.sin((2 * Math.PI * walked) / STRIDE);
  }

  return {
    draw(frame) {
      flare = frame.jumped ? 0 : Math.max(0, flare - frame.elapsed / FLARE_TICKS);
      if (frame.events(Flared).length > 0) flare = 1;
      bob(frame.elapsed);
      lightMap.follow(world, camera.position);
      const lighting = lightingOf(context, world.tick + frame.fraction, flare);
      drawStonework(lighting);
      drawSky(lighting);
      drawGlows(lighting.time, lightMap.torches);
      drawVeil(flare);
      drawMinimap();
    },
  };
};

export default view;
