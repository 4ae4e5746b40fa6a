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
import { footsteps, setOut, slideAlongWalls, turn, walk } from './systems/walk.ts';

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
        turn,
        walk,
        showTheWay,
        flareLantern,
        hunt,
        setOut,
        slideAlongWalls,
        runClock,
        footsteps,
        collectGems,
        reachGoal,
        keepScore,
        catchPlayer,
        loseLife,
        moveOn,
        haunt,
        explore,
        followEye,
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
