import { type ViewContext, WAVE_PERIOD } from 'babylon-arcade';
import { encode } from 'fast-png';
import { isOnPole, speed, spinRate } from '../controls.ts';
import { CLASSIC_GRID } from '../looks.ts';
import { type Capture, startCapture } from './capture.ts';
import { encodeGif } from './gif.ts';
import { planLoop } from './loop.ts';
import type { Scenery } from './scenery.ts';

/** Each kind of file's height in pixels. */
const HEIGHTS = { png: 1200, gif: 480 };
/** Width over height of a flag on its pole. The classic sheet's picture is square. */
const POLE_PROPORTIONS = 4 / 3;

export type FileKind = keyof typeof HEIGHTS;

interface SaveSettings {
  readonly kind: FileKind;
  readonly isTransparent: boolean;
  progress(fraction: number): void;
}

/** Downloads the flag as a file, and resolves to that file's name. */
export async function save(context: ViewContext, scenery: Scenery, settings: SaveSettings): Promise<string> {
  const { kind, isTransparent } = settings;
  const height = HEIGHTS[kind];
  const width = isOnPole(context.world) ? Math.round(height * POLE_PROPORTIONS) : height;
  const capture = startCapture(context, scenery, { width, height, isTransparent });
  try {
    const bytes = await (kind === 'png' ? takePng(capture) : takeGif(capture, context, settings));
    const file = new File([bytes], `flag.${kind}`, { type: `image/${kind}` });
    context.download(file);
    return file.name;
  } finally {
    capture.close();
  }
}

async function takePng(capture: Capture): Promise<BlobPart> {
  const { width, height, pixels } = await capture.shoot({ phase: 0, turn: 0 });
  return encode({ width, height, data: pixels }).slice();
}

function takeGif(
  capture: Capture,
  { world }: ViewContext,
  { isTransparent, progress }: SaveSettings,
): Promise<BlobPart> {
  // The classic wave moves a column for each unit of phase, so it repeats sooner than cloth does.
  const period = isOnPole(world) ? WAVE_PERIOD : CLASSIC_GRID;
  return encodeGif({
    loop: planLoop({ period, speed: world.option(speed), spin: spinRate(world) }),
    isTransparent,
    shoot: capture.shoot,
    progress,
  });
}
