import { definePlugin } from 'babylon-arcade';
import { ACTIONS, DIFFICULTY } from './controls.ts';
import { hud, results, status } from './hud.ts';
import { LOOKS } from './looks.ts';
import { pilot } from './pilot.ts';
import { SOUNDS } from './sounds.ts';
import { burnWrecks, changeBossPhase, flyBoss } from './systems/boss.ts';
import { fadeFlashes, landShots } from './systems/damage.ts';
import { spreadShockwaves } from './systems/effects.ts';
import { burstMines, flyDivers, flyHoverers, flyLancers, flyWeavers } from './systems/enemies.ts';
import { holdFire } from './systems/enemy-fire.ts';
import { leaveField, scroll, setUpField } from './systems/field.ts';
import { hurtShip, replaceShip, setUpLives } from './systems/lives.ts';
import { carryMounts } from './systems/mount.ts';
import { attractPrizes, collectPickups, dropCargo } from './systems/pickups.ts';
import { advanceStage } from './systems/progress.ts';
import { drainChain, graze } from './systems/score.ts';
import { dressShip, steerShip } from './systems/ship.ts';
import { sendEnemies } from './systems/stages.ts';
import { dropBomb, fireShots } from './systems/weapons.ts';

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
