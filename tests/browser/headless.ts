// The compiled engine in Node, to compare the browser with.
import { openGame, reportOn } from '../../dist/game/index.js';
import { findPlugins, readAsset } from '../../dist/registry/node/index.js';

export { reportOn };

const catalogue = await findPlugins();

export const openInNode = (request) => openGame(catalogue, request, { readAsset });

export async function autopilotReport(scene, seed, ticks) {
  const game = await openInNode({ scene, seed, autopilot: true });
  for (let i = 0; i < ticks; i++) game.step();
  return reportOn(game);
}
