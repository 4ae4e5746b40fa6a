// A whole game on the public API alone: a robot fights through three arenas. Read state.ts (the data), and then the
// systems below (the rules), which run in this order on every tick.

import { definePlugin } from 'babylon-arcade';
import { giveBulletsBodies, resolveHits, rewardKills, stopBullets } from './combat.ts';
import { aim, dash, down, fire, left, right, up } from './controls.ts';
import { fadeFlashes } from './effects.ts';
import { hunt, keepApart } from './enemies.ts';
import { admitEnemies, endGame, enterGates, sendWaves, setup } from './flow.ts';
import { animateHero, followHero, shoot, walk } from './hero.ts';
import { hud, results, status } from './hud.ts';
import { looks } from './looks.ts';
import { pilot } from './pilot.ts';
import { sounds } from './sounds.ts';
import { mergeStars, Stars } from './state.ts';

export default definePlugin({
  name: 'arena',
  description: 'A game of its own: aim with the mouse, and fight through three arenas.',
  optional: true,
  looks,
  sounds,
  merge: { [Stars.name]: mergeStars },
  scenes: [
    {
      name: 'arena',
      title: 'Arena',
      description: 'Hold off the machines in three arenas. Come through unhurt for all nine stars.',
      picture: new URL('../../../assets/arena/card.jpg', import.meta.url),
      capacity: 2000,
      actions: [left, right, up, down, aim, fire, dash],
      progress: Stars,
      setup,
      systems: [
        { name: 'fade-flashes', phase: 'control', run: fadeFlashes },
        { name: 'walk', phase: 'control', run: walk },
        { name: 'shoot', phase: 'control', run: shoot },
        { name: 'hunt', phase: 'control', run: hunt },
        { name: 'keep-apart', phase: 'forces', run: keepApart },
        { name: 'give-bullets-bodies', phase: 'forces', run: giveBulletsBodies },
        { name: 'resolve-hits', phase: 'rules', run: resolveHits },
        { name: 'stop-bullets', phase: 'rules', run: stopBullets },
        { name: 'reward-kills', phase: 'rules', run: rewardKills },
        { name: 'admit-enemies', phase: 'rules', run: admitEnemies },
        { name: 'send-waves', phase: 'rules', run: sendWaves },
        { name: 'end-game', phase: 'rules', run: endGame },
        { name: 'animate-hero', phase: 'rules', run: animateHero },
        { name: 'follow-hero', phase: 'rules', run: followHero },
        { name: 'enter-gates', phase: 'rules', run: enterGates },
      ],
      pilot,
      status,
      hud,
      results,
      sky: { top: 0x0b1026, horizon: 0x0b1026, fog: [28, 55] },
      music: 'arena.music',
    },
  ],
});
