import type { SoundDefinition, Tone } from 'babylon-arcade';

function fanfare(pitches: readonly number[], gap: number, seconds: number): SoundDefinition {
  return { tones: pitches.map((pitch, i): Tone => ({ wave: 'square', pitch, delay: i * gap, seconds, volume: 0.2 })) };
}

export const sounds: Record<string, SoundDefinition> = {
  'race.Engine': {
    tones: [
      { wave: 'sawtooth', pitch: 56, seconds: 1, volume: 0.11, steady: true },
      { wave: 'square', pitch: 28, seconds: 1, volume: 0.06, steady: true },
      { wave: 'triangle', pitch: 113, seconds: 1, volume: 0.1, steady: true },
    ],
  },
  'race.Tyres': {
    tones: [
      { wave: 'noise', pitch: 2600, seconds: 1, volume: 0.1, steady: true },
      { wave: 'triangle', pitch: 930, seconds: 1, volume: 0.04, steady: true },
      { wave: 'triangle', pitch: 957, seconds: 1, volume: 0.04, steady: true },
    ],
  },
  'race.Scrape': { tones: [{ wave: 'noise', pitch: 5000, slideTo: 1800, seconds: 0.16 }] },
  'race.Bump': {
    tones: [
      { wave: 'sine', pitch: 140, slideTo: 50, seconds: 0.16, volume: 0.8 },
      { wave: 'noise', pitch: 900, seconds: 0.08 },
    ],
  },
  'race.Crash': {
    tones: [
      { wave: 'noise', pitch: 3200, slideTo: 200, seconds: 0.7, volume: 0.7 },
      { wave: 'sine', pitch: 110, slideTo: 35, seconds: 0.4, volume: 0.8 },
      { wave: 'noise', pitch: 1200, slideTo: 200, seconds: 0.25, delay: 0.6, volume: 0.4 },
    ],
  },
  'race.Respawn': { tones: [{ wave: 'triangle', pitch: 260, slideTo: 780, seconds: 0.22 }] },
  'race.Count': fanfare([440], 0, 0.25),
  'race.Go': fanfare([880], 0, 0.8),
  'race.Lap': fanfare([659, 988], 0.09, 0.25),
  'race.Finish': fanfare([523, 659, 784, 1047, 784, 1047], 0.12, 0.4),
  'race.Music': {
    stepsPerMinute: 288,
    voices: [
      {
        wave: 'square',
        volume: 0.1,
        notes: `E5 - . B4 E5 . F#5 G#5 - - F#5 E5 F#5 - . . E5 - . C#5 E5 . F#5 G#5 B5 - G#5 - F#5 - E5 .
          C#5 - . A4 C#5 . E5 A5 - - G#5 E5 C#5 - . . D#5 - F#5 - B5 - A5 G#5 F#5 - - - . . B4 D#5`,
      },
      {
        wave: 'triangle',
        volume: 0.35,
        notes: `E2 E2 E3 E2 . E2 B2 E3 E2 E2 E3 E2 . E2 D#3 B2 C#2 C#2 C#3 C#2 . C#2 G#2 C#3 C#2 C#2 C#3 C#2 . C#2 B2 G#2
          A2 A2 A3 A2 . A2 E3 A3 A2 A2 A3 A2 . A2 E3 C#3 B2 B2 B3 B2 . B2 F#3 B3 B2 B2 B3 B2 A2 G#2 F#2 D#2`,
      },
      { wave: 'noise', volume: 0.1, notes: 'C4 . C8 . C4 C4 C8 .' },
    ],
  },
};
