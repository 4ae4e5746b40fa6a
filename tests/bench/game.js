import { readdirSync } from 'node:fs';
import { openGame } from '../../dist/game/open.js';
import { findPlugins, readAsset } from '../../dist/registry/node.js';

export const SCENES = readdirSync(new URL('../../src/scenes', import.meta.url));

const catalogue = await findPlugins();

/** A headless game of the compiled project. */
export function open(request) {
  return openGame(catalogue, request, { readAsset });
}
