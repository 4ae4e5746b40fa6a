/** The timbre of a tone. For `noise`, the pitch is the frequency above which it is muffled. */
export type Waveform = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

/** One synthesised tone, which fades out over its length. */
export interface Tone {
  readonly wave: Waveform;
  /** Hertz. */
  readonly pitch: number;
  /** Hertz at its end, for a slide. */
  readonly slideTo?: number;
  readonly seconds: number;
  /** Seconds before it starts. */
  readonly delay?: number;
  /** 0 to 1; 0.5 by default. */
  readonly volume?: number;
  /** Holds its volume and does not fade: for a `Hum`, which loops it. */
  readonly steady?: boolean;
}

/** One line of a tune. A shorter one repeats until the longest ends. */
export interface Voice {
  readonly wave: Waveform;
  /** One word a step: a note such as `C4` or `F#2`, `-` to hold the last one, or `.` for a rest. */
  readonly notes: string;
  /** 0 to 1; 0.5 by default. */
  readonly volume?: number;
}

/** A sound: tones played together, a tune, or a file that the browser can decode. */
export type SoundDefinition =
  | { readonly tones: readonly Tone[] }
  | { readonly voices: readonly Voice[]; readonly stepsPerMinute: number }
  | { readonly file: URL };
