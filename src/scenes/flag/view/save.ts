import { type ViewContext, WAVE_PERIOD } from 'babylon-arcade';
import { encode } from 'fast-png';
import { isOnPole, speed, spinRate } from '../controls.ts';
import { CLASSIC_GRID } from '../looks.ts';
import { startCapture } from './capture.ts';
import { encodeGif } from './gif.ts';
import { planLoop } from './loop.ts';
import type { Scenery } from './scenery.ts';

/** Each kind of file's height in pixels. */
const HEIGHTS = { png: 1200, gif: 480 };
/** Width over height of a flag on its pole. The classic sheet's picture is square. */
const POLE_PROPORTIONS = 4 / 3;

export type FileKind = keyof typeof HEIGHTS;

/** Downloads the flag as a file, and resolves to that file's name. */
export async function save(
  context: ViewContext,
  scenery: Scenery,
  kind: FileKind,
  isTransparent: boolean,
  progress: (fraction: number) => void,
): Promise<string> {
  const { world } = context;
  const height = HEIGHTS[kind];
  const width = isOnPole(world) ? Math.round(height * POLE_PROPORTIONS) : height;
  const { shoot, close } = startCapture(context, scenery, width, height, isTransparent);
  try {
    let bytes: BlobPart;
    if (kind === 'png') {
      const { pixels } = await shoot({ phase: 0, turn: 0 });
      bytes = encode({ width, height, data: pixels }).slice();
    } else {
      // The classic wave moves a column for each unit of phase, so it repeats sooner than cloth does.
      const period = isOnPole(world) ? WAVE_PERIOD : CLASSIC_GRID;
      const loop = planLoop({ period, speed: world.option(speed), spin: spinRate(world) });
      bytes = await encodeGif({ loop, isTransparent, shoot, progress });
    }
    const file = new File([bytes], `flag.${kind}`, { type: `image/${kind}` });
    context.download(file);
    return file.name;
  } finally {
    close();
  }
}
