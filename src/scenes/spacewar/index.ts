// Spacewar: two ships duel around a sun. Read components.ts (the data), blueprints.ts (the things made of it), and then
// the systems below (the rules), which run in this order on every tick.

import { definePlugin } from 'babylon-arcade';
import { spawnCamera, spawnSun } from './blueprints.ts';
import { ACTIONS, OPTIONS, opponent } from './controls.ts';
import { debugLines, hud, results, status } from './hud.ts';
import { defaultLook, looks } from './looks.ts';
import { autopilot } from './pilot/index.ts';
import { sounds } from './sounds.ts';
import { burnFuel, turnShips, wrapAtEdges } from './systems/flight.ts';
import { steerByComputer, steerByPlayer } from './systems/helm.ts';
import { explodeWrecks, findHits, wreckOnHit } from './systems/hits.ts';
import { jumpThroughHyperspace } from './systems/hyperspace.ts';
import { endRound, scoreRound, startRound } from './systems/rounds.ts';
import { burnInSuns, swellSuns } from './systems/suns.ts';
import { fireTorpedoes } from './systems/torpedoes.ts';

export default definePlugin({
  name: 'spacewar',
  looks,
  sounds,
  scenes: [
    {
      name: 'spacewar',
      title: 'Spacewar',
      description: 'Fly the Wedge round a sun. The computer or a friend flies the Needle. First to five.',
      seatNames: ['Wedge', 'Needle'],
      order: 4,
      picture: new URL('../../../assets/spacewar/card.jpg', import.meta.url),
      capacity: 1000,
      actions: ACTIONS,
      options: OPTIONS,
      seats: (options) => (options.option(opponent) === 'human' ? 2 : 1),

      setup(world) {
        spawnCamera(world);
        spawnSun(world);
        startRound(world);
      },

      systems: [
        { name: 'steer-by-player', phase: 'control', run: steerByPlayer },
        { name: 'steer-by-computer', phase: 'control', run: steerByComputer },
        { name: 'turn-ships', phase: 'control', run: turnShips },
        { name: 'fire-torpedoes', phase: 'control', run: fireTorpedoes },
        { name: 'jump-through-hyperspace', phase: 'control', run: jumpThroughHyperspace },
        // The shared `gravity` pulls whatever is `Attracted` here.
        { name: 'burn-fuel', phase: 'forces', run: burnFuel },
        // The shared `movement` adds `Velocity` to `Position` here.
        { name: 'wrap-at-edges', phase: 'move', run: wrapAtEdges },
        { name: 'find-hits', phase: 'collide', run: findHits },
        // The shared `bullet-lifetime` removes old torpedoes here.
        { name: 'wreck-on-hit', phase: 'rules', run: wreckOnHit },
        { name: 'swell-suns', phase: 'rules', run: swellSuns },
        { name: 'burn-in-suns', phase: 'rules', run: burnInSuns },
        { name: 'explode-wrecks', phase: 'rules', run: explodeWrecks },
        { name: 'score-round', phase: 'rules', run: scoreRound },
        { name: 'end-round', phase: 'rules', run: endRound },
      ],

      pilot: autopilot,
      status,
      hud,
      results,
      debugLines,
      defaultLook,
      view: () => import('./view/index.ts'),
      sky: { top: 0x000000 },
      music: 'spacewar.music',
    },
  ],
});
