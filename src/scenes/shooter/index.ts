import { definePlugin } from 'babylon-arcade';
import { burnWrecks, changeBossPhase, flyBoss } from './boss.ts';
import { ACTIONS } from './controls.ts';
import { fadeFlashes, landShots } from './damage.ts';
import { DIFFICULTY } from './difficulty.ts';
import { spreadShockwaves } from './effects.ts';
import { flyDivers } from './enemies/diver.ts';
import { flyHoverers } from './enemies/hoverers.ts';
import { flyLancers } from './enemies/lancer.ts';
import { burstMines } from './enemies/mine.ts';
import { flyWeavers } from './enemies/weaver.ts';
import { holdFire } from './enemy-fire.ts';
import { leaveField, scroll, setUpField } from './field.ts';
import { graze } from './graze.ts';
import { hud, results, status } from './hud.ts';
import { hurtShip, replaceShip, setUpLives } from './lives.ts';
import { LOOKS } from './looks.ts';
import { carryMounts } from './mount.ts';
import { attractPrizes, collectPickups, dropCargo } from './pickups.ts';
import { pilot } from './pilot.ts';
import { advanceStage } from './progress.ts';
import { drainChain } from './score.ts';
import { dressShip, steerShip } from './ship.ts';
import { SOUNDS } from './sounds.ts';
import { sendEnemies } from './stages.ts';
import { dropBomb, fireShots } from './weapons.ts';

export default definePlugin({
  name: 'shooter',
  looks: LOOKS,
  sounds: SOUNDS,
  scenes: [
    {
      name: 'shooter',
      title: 'Shooter',
      description:
        'Three stages, three bosses. Graze the bullets, keep the chain alive, and bomb when there is no way out.',
      order: 2,
      picture: new URL('../../../assets/shooter/card.jpg', import.meta.url),
      actions: ACTIONS,
      options: [DIFFICULTY],
      sky: { top: 0x05060f },
      music: 'shooter.music',
      setup(world) {
        setUpField(world);
        setUpLives(world);
      },
      systems: [
        // control
        fadeFlashes,
        steerShip,
        fireShots,
        dropBomb,
        flyDivers,
        flyHoverers,
        flyLancers,
        flyWeavers,
        flyBoss,
        attractPrizes,
        holdFire,
        // move
        scroll,
        spreadShockwaves,
        // collide
        landShots,
        collectPickups,
        hurtShip,
        graze,
        // rules
        dropCargo,
        burstMines,
        burnWrecks,
        replaceShip,
        leaveField,
        changeBossPhase,
        advanceStage,
        sendEnemies,
        drainChain,
        carryMounts,
        dressShip,
      ],
      status,
      hud,
      results,
      pilot,
      view: () => import('./view/index.ts'),
    },
  ],
});
