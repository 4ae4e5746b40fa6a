import { definePlugin } from 'babylon-arcade';
import { actions, options } from './controls.ts';
import { hud } from './hud.ts';
import { mazeFile } from './layout/source.ts';
import { looks, sky } from './looks.ts';
import { pilot } from './pilot.ts';
import { beginRun } from './rules/begin.ts';
import { followEye } from './rules/camera.ts';
import { explore } from './rules/explore.ts';
import { flareLantern } from './rules/flare.ts';
import { collectGems } from './rules/gems.ts';
import { showTheWay } from './rules/hint.ts';
import { catchPlayer, haunt, hunt } from './rules/hunter.ts';
import { keepScore, loseLife, moveOn, reachGoal, runClock } from './rules/progress.ts';
import { setOut, slideAlongWalls } from './rules/slide.ts';
import { footsteps, turn, walk } from './rules/walk.ts';
import { sounds } from './sounds.ts';
import { debugLines, results, status } from './summary.ts';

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
      view: () => import('./view/index.ts'),
      sky,
      music: 'maze.music',
    },
  ],
  looks,
  sounds,
});
