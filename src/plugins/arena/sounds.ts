import type { SoundDefinition, Tone } from 'babylon-arcade';

const arpeggio = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, step) => ({ wave: 'triangle', pitch, seconds: 0.25, delay: 0.09 * step, volume: 0.4 }));

export const sounds: Record<string, SoundDefinition> = {
  'arena.shot': { tones: [{ wave: 'square', pitch: 900, slideTo: 300, seconds: 0.07, volume: 0.1 }] },
  'arena.orb': { tones: [{ wave: 'sine', pitch: 260, slideTo: 520, seconds: 0.15, volume: 0.25 }] },
  'arena.tap': { tones: [{ wave: 'triangle', pitch: 220, slideTo: 140, seconds: 0.05, volume: 0.3 }] },
  'arena.blast': { tones: [{ wave: 'noise', pitch: 1600, slideTo: 150, seconds: 0.25, volume: 0.4 }] },
  'arena.dash': { tones: [{ wave: 'noise', pitch: 600, slideTo: 3000, seconds: 0.15, volume: 0.25 }] },
  'arena.hurt': { tones: [{ wave: 'sawtooth', pitch: 300, slideTo: 60, seconds: 0.4, volume: 0.4 }] },
  'arena.chime': { tones: arpeggio(660, 990) },
  'arena.fanfare': { tones: arpeggio(523, 659, 784, 1047) },
  'arena.music': {
    stepsPerMinute: 264,
    voices: [
      { wave: 'triangle', notes: 'A2 A2 A3 A2 A2 A3 G2 G3 F2 F2 F3 F2 G2 G3 E2 E3', volume: 0.3 },
      { wave: 'square', notes: 'E4 - . A4 C5 - B4 . A4 - . F4 G4 - B4 .', volume: 0.05 },
    ],
  },
};
