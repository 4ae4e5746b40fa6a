// From a sound's definition to the notes that make it.
import { InputError } from '../../ecs/index.ts';
import type { SoundDefinition, Tone, Voice } from '../../plugin/index.ts';

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1, '': 0 };
const A4_HERTZ = 440;

export interface Score {
  /** The parts sound together. Within one, the tones share a wave and follow one another. */
  readonly parts: readonly (readonly Tone[])[];
  readonly seconds: number;
}

export function scoreOf(sound: Exclude<SoundDefinition, { file: URL }>): Score {
  if ('tones' in sound) {
    return { parts: sound.tones.map((tone) => [tone]), seconds: Math.max(...sound.tones.map(endOf)) };
  }
  const stepSeconds = 60 / sound.stepsPerMinute;
  const steps = Math.max(...sound.voices.map((voice) => wordsOf(voice).length));
  const parts = sound.voices.map((voice) => tonesOf(voice, steps, stepSeconds)).filter((tones) => tones.length > 0);
  return { parts, seconds: steps * stepSeconds };
}

export function endOf({ delay = 0, seconds }: Tone): number {
  return delay + seconds;
}

function wordsOf({ notes }: Voice): string[] {
  return notes.trim().split(/\s+/);
}

function tonesOf(voice: Voice, steps: number, stepSeconds: number): Tone[] {
  const words = wordsOf(voice);
  const wordAt = (step: number) => words[step % words.length];
  const tones: Tone[] = [];
  for (let step = 0; step < steps; step++) {
    if (wordAt(step) === '.' || wordAt(step) === '-') continue;
    let length = 1;
    while (step + length < steps && wordAt(step + length) === '-') length++;
    const { wave, volume } = voice;
    tones.push({
      wave,
      volume,
      pitch: pitchOf(wordAt(step)),
      delay: step * stepSeconds,
      seconds: length * stepSeconds,
    });
  }
  return tones;
}

function pitchOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new InputError(`"${note}" is not a note. Write one like C4, F#2 or Bb3.`);
  return A4_HERTZ * 2 ** ((SEMITONES[letter] + ACCIDENTALS[accidental]) / 12 + Number(octave) - 4);
}
