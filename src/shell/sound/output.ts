import { effect } from '@preact/signals';
import { settings } from '../saves/settings.ts';

/** Room for many tones at once under the limiter, and music well behind the effects. */
const HEADROOM = 0.55;
const MUSIC_SHARE = 0.55;

export interface Output {
  readonly context: AudioContext;
  readonly effects: AudioNode;
  readonly music: AudioNode;
}

let output: Output | undefined;
let hasTried = false;

/** Where sounds go, while they can be heard. A sound started at any other time would wait, and then play late. */
export function audibleOutput(): Output | undefined {
  return output?.context.state === 'running' ? output : undefined;
}

/** Browsers allow sound only after a key, a click or a touch, so each of those calls this. */
export function wakeOutput(): void {
  if (!hasTried) output = connect();
  hasTried = true;
  output?.context.resume().catch(() => {});
}

function connect(): Output | undefined {
  let context: AudioContext;
  try {
    context = new AudioContext();
  } catch {
    // No audio device: the game plays silently.
    return undefined;
  }
  const effects = new GainNode(context);
  const music = new GainNode(context);
  music.connect(effects).connect(new DynamicsCompressorNode(context)).connect(context.destination);
  effect(() => {
    const { volume, muted } = settings.value;
    effects.gain.value = muted ? 0 : volume * volume * HEADROOM;
    music.gain.value = settings.value.music * MUSIC_SHARE;
  });
  return { context, effects, music };
}
