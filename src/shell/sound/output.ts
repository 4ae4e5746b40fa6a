import { effect } from '@preact/signals';
import type { Settings } from '../saves/settings.ts';

/** Room for many tones at once under the limiter, and music well behind the effects. */
const HEADROOM = 0.55;
const MUSIC_SHARE = 0.55;

interface Output {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: GainNode;
}

/** The page's way to the speakers, which exists only after a key, a click or a touch. */
export class AudioOutput {
  #output: Output | undefined;
  #hasTried = false;

  /** Where sounds go, while they can be heard. A sound started at any other time would wait, and then play late. */
  get audible(): Output | undefined {
    return this.#output?.context.state === 'running' ? this.#output : undefined;
  }

  /** Call on each key, click and touch. */
  wake(settings: Settings): void {
    if (!this.#hasTried) this.#output = connect(settings);
    this.#hasTried = true;
    this.#output?.context.resume().catch(() => {});
  }
}

function connect(settings: Settings): Output | undefined {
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
