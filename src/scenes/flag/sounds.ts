import type { SoundDefinition } from 'babylon-arcade';

export const SOUNDS: Record<string, SoundDefinition> = {
  'flag.wind': { tones: [{ wave: 'noise', pitch: 420, seconds: 3, volume: 0.22, steady: true }] },
  'flag.gust': {
    tones: [
      { wave: 'noise', pitch: 350, slideTo: 1500, seconds: 1.1, volume: 0.35 },
      { wave: 'noise', pitch: 2400, slideTo: 600, seconds: 0.07, delay: 0.25, volume: 0.3 },
      { wave: 'noise', pitch: 2000, slideTo: 500, seconds: 0.07, delay: 0.42, volume: 0.22 },
    ],
  },
  'flag.music': {
    stepsPerMinute: 132,
    voices: [
      {
        wave: 'sine',
        volume: 0.2,
        notes: [
          'A4 - D5 - F#5 - - E5',
          'D5 - B4 - - - . .',
          'G4 - B4 - E5 - - D5',
          'C#5 - A4 - - - . .',
          'A4 - D5 - A5 - - F#5',
          'G5 - F#5 - D5 - B4 -',
          'G4 - B4 D5 E5 - C#5 -',
          'D5 - - - - - . .',
        ].join(' '),
      },
      {
        wave: 'triangle',
        volume: 0.16,
        notes: [
          'D3 A3 F#4 A3 D3 A3 F#4 A3',
          'B2 F#3 D4 F#3 B2 F#3 D4 F#3',
          'G2 D3 B3 D3 G2 D3 B3 D3',
          'A2 E3 C#4 E3 A2 E3 C#4 E3',
        ].join(' '),
      },
    ],
  },
};
