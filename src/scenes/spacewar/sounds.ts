import type { SoundDefinition, Tone } from 'babylon-arcade';

/** Notes in hertz, one after another. */
function jingle(pitches: readonly number[], step: number, start = 0): Tone[] {
  return pitches.map((pitch, i) => ({
    wave: 'triangle',
    pitch,
    seconds: 2 * step,
    delay: start + i * step,
    volume: 0.3,
  }));
}

export const sounds: Record<string, SoundDefinition> = {
  'spacewar.ignition': { tones: [{ wave: 'noise', pitch: 1400, slideTo: 400, seconds: 0.12, volume: 0.12 }] },
  'spacewar.thrust': { tones: [{ wave: 'noise', pitch: 380, seconds: 1, volume: 0.3, steady: true }] },
  'spacewar.fire': {
    tones: [
      { wave: 'square', pitch: 880, slideTo: 140, seconds: 0.2, volume: 0.16 },
      { wave: 'noise', pitch: 2600, slideTo: 500, seconds: 0.1, volume: 0.15 },
    ],
  },
  'spacewar.empty': { tones: [{ wave: 'square', pitch: 110, seconds: 0.04, volume: 0.15 }] },
  'spacewar.jump': {
    tones: [
      { wave: 'sine', pitch: 160, slideTo: 2400, seconds: 0.25, volume: 0.35 },
      { wave: 'triangle', pitch: 2400, slideTo: 300, seconds: 0.3, delay: 0.18, volume: 0.25 },
    ],
  },
  'spacewar.explosion': {
    tones: [
      { wave: 'noise', pitch: 3200, slideTo: 90, seconds: 1.3, volume: 0.7 },
      { wave: 'sine', pitch: 120, slideTo: 28, seconds: 0.9, volume: 0.6 },
    ],
  },
  'spacewar.warning': { tones: [{ wave: 'square', pitch: 660, seconds: 0.12, volume: 0.15 }] },
  'spacewar.nova': {
    tones: [
      { wave: 'sawtooth', pitch: 40, slideTo: 160, seconds: 2.5, volume: 0.3 },
      { wave: 'noise', pitch: 150, slideTo: 1500, seconds: 2.5, volume: 0.4 },
    ],
  },
  'spacewar.round': { tones: jingle([440, 660], 0.09) },
  'spacewar.point': { tones: jingle([587, 880], 0.1, 0.6) },
  'spacewar.victory': { tones: jingle([440, 554, 659, 880, 1109, 1319], 0.12) },
  'spacewar.defeat': { tones: jingle([440, 392, 330, 262, 220], 0.22) },
  'spacewar.music': {
    stepsPerMinute: 200,
    voices: [
      {
        wave: 'triangle',
        volume: 0.3,
        notes: 'A1 - - . A1 . E2 . A1 - - . A1 . G2 . F1 - - . F1 . C2 . E1 - - . E1 . B1 .',
      },
      {
        wave: 'sine',
        volume: 0.12,
        notes: [
          'E5 . . B4 . . C5 . . . A4 . . . . . A4 . . C5 . . F5 . E5 - - - . . . .',
          'E5 . . A5 . . B5 . . . G5 . . . . . F5 . . C5 . . A4 . G#4 - - - . . . .',
        ].join(' '),
      },
    ],
  },
};
