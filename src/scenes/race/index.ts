import { definePlugin } from 'babylon-arcade';
import { accelerate, brake, left, respawn, right } from './actions.ts';
import { debugLines } from './debug-lines.ts';
import { pilot } from './driving/driver.ts';
import { hud } from './hud.ts';
import { CAR_LOOK, PLAYER_LOOK, SKY } from './looks.ts';
import { barriers, courseLevel, courseName, mode, rivals, scale } from './options.ts';
import { results, status } from './results.ts';
import { setup } from './setup.ts';
import { sounds } from './sounds.ts';
import { bumpCars } from './systems/bumping.ts';
import { chaseCamera } from './systems/camera.ts';
import { driveRivals, readInput } from './systems/controls.ts';
import { hitBarriers, tumble } from './systems/crashes.ts';
import { announce, engineNoise, raiseDust, showImpacts } from './systems/effects.ts';
import { followGround, handling } from './systems/handling.ts';
import { countLaps, rankCars } from './systems/laps.ts';
import { rejoin, respawnCars } from './systems/respawn.ts';
import { slipstream } from './systems/slipstream.ts';

export default definePlugin({
  name: 'race',
  scenes: [
    {
      name: 'race',
      title: 'Race',
      description: 'Three laps against five rivals, on one of our courses or on any loop that you draw.',
      order: 1,
      picture: new URL('../../../assets/race/card.jpg', import.meta.url),
      level: courseLevel,
      options: [courseName, mode, rivals, barriers, scale],
      actions: [left, right, accelerate, brake, respawn],
      sky: SKY,
      music: 'race.Music',
      setup,
      systems: [
        readInput,
        driveRivals,
        slipstream,
        handling,
        tumble,
        hitBarriers,
        bumpCars,
        followGround,
        countLaps,
        respawnCars,
        rejoin,
        rankCars,
        chaseCamera,
        engineNoise,
        raiseDust,
        showImpacts,
        announce,
      ],
      pilot,
      hud,
      status,
      results,
      debugLines,
      view: () => import('./view/index.ts'),
    },
  ],
  looks: {
    [PLAYER_LOOK]: CAR_LOOK,
    'race.Rival': CAR_LOOK,
    'race.Flag': { cloth: new URL('../../../assets/race/flag.png', import.meta.url) },
  },
  sounds,
});
