import { readdirSync } from 'node:fs';

/** A new scene's folder is tested as soon as it exists. */
export const SCENES = readdirSync(new URL('../../src/scenes', import.meta.url));
