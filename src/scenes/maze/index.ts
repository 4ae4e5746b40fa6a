import { definePlugin } from 'babylon-arcade';
import { actions, options } from './controls.ts';
import { debugLines, hud, results, status } from './hud.ts';
import { mazeFile } from './level/layout.ts';
import { defaultLook, looks, sky } from './looks.ts';
import { pilot } from './pilot.ts';
import { sounds } from './sounds.ts';
import { beginRun } from './systems/begin.ts';
import { followEye } from './systems/camera.ts';
import { explore } from './systems/explore.ts';
import { showTheWay } from './systems/hint.ts';
import { catchPlayer, flareLantern, haunt, hunt } from './systems/hunter.ts';
import { collectGems, keepScore, loseLife, moveOn, reachGoal, runClock } from './systems/progress.ts';
import { footsteps, turn, walk } from './systems/walk.ts';
import { keepPace, setOut, slideAlongWalls } from './systems/walls.ts';

export default definePlugin({
  name: 'maze',
  scenes: [
    {
      name: 'maze',
      title: 'Maze',
      description: 'Escape eight mazes by lantern light. Gems lie off the path, and you are not alone in there.',
      order: 3,
      picture: new URL('../../../assets/maze/card.jpg', import.meta.url),
      level: mazeFile,
      actions,
      options,
      setup: beginRun,
      systems: [
        { name: 'turn', phase: 'control', run: turn },
        { name: 'walk', phase: 'control', run: walk },
        { name: 'show-the-way', phase: 'control', run: showTheWay },
        { name: 'flare-lantern', phase: 'control', run: flareLantern },
        { name: 'hunt', phase: 'control', run: hunt },
        { name: 'set-out', phase: 'forces', run: setOut },
        { name: 'slide-along-walls', phase: 'forces', run: slideAlongWalls },
        { name: 'keep-pace', phase: 'move', run: keepPace },
        { name: 'run-clock', phase: 'rules', run: runClock },
        { name: 'footsteps', phase: 'rules', run: footsteps },
        { name: 'collect-gems', phase: 'rules', run: collectGems },
        { name: 'reach-goal', phase: 'rules', run: reachGoal },
        { name: 'keep-score', phase: 'rules', run: keepScore },
        { name: 'catch-player', phase: 'rules', run: catchPlayer },
        { name: 'lose-life', phase: 'rules', run: loseLife },
        { name: 'move-on', phase: 'rules', run: moveOn },
        { name: 'haunt', phase: 'rules', run: haunt },
        { name: 'explore', phase: 'rules', run: explore },
        { name: 'follow-eye', phase: 'rules', run: followEye },
      ],
      pilot,
      hud,
      status,
      results,
      debugLines,
      view: () => import('./view/index.tsx'),
      sky,
      defaultLook,
      music: 'maze.music',
    },
  ],
  looks,
  sounds,
});
