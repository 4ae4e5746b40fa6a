// The compiled engine in Node, to compare the browser with.
import { openGame } from '../../dist/game/open.js';
import { reportOn } from '../../dist/game/report.js';
import { catalogueWith } from '../../dist/registry/given.js';
import { readAsset } from '../../dist/registry/node.js';

export { reportOn };

export const openInNode = (request) => openGame(catalogueWith([]), request, { readAsset });

export async function autopilotReport(scene, seed, ticks) {
  const game = await openInNode({ scene, seed, autopilot: true });
  for (let i = 0; i < ticks; i++) game.step();
  return reportOn(game);
}
