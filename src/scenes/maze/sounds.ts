import type { SoundDefinition, Tone } from 'babylon-arcade';

/** Bell-like notes, in hertz, one after the other. */
function chime(pitches: number[], gap: number, seconds: number, volume: number): SoundDefinition {
  const tones = pitches.map((pitch, index): Tone => ({ wave: 'triangle', pitch, seconds, volume, delay: index * gap }));
  return { tones };
}

export const sounds: Record<string, SoundDefinition> = {
  'maze.step': {
    tones: [
      { wave: 'noise', pitch: 700, slideTo: 200, seconds: 0.08, volume: 0.16 },
      { wave: 'sine', pitch: 95, slideTo: 55, seconds: 0.07, volume: 0.16 },
    ],
  },
  'maze.gem': chime([880, 1319, 1760], 0.05, 0.3, 0.3),
  'maze.hint': chime([587, 698, 880, 1175, 1397], 0.06, 0.35, 0.2),
  'maze.recharged': chime([659, 988], 0.08, 0.2, 0.2),
  'maze.clear': chime([440, 587, 740, 880], 0.11, 0.6, 0.35),
  'maze.escape': chime([294, 440, 587, 740, 880, 1175, 1480], 0.13, 1.1, 0.35),
  'maze.flare': {
    tones: [
      { wave: 'noise', pitch: 7000, slideTo: 400, seconds: 0.7, volume: 0.4 },
      { wave: 'sine', pitch: 400, slideTo: 1600, seconds: 0.3, volume: 0.3 },
    ],
  },
  'maze.fizzle': { tones: [{ wave: 'noise', pitch: 2500, slideTo: 600, seconds: 0.12, volume: 0.15 }] },
  'maze.bell': {
    tones: [
      { wave: 'sine', pitch: 147, seconds: 2.5, volume: 0.5 },
      { wave: 'sine', pitch: 349, seconds: 1.8, volume: 0.25 },
      { wave: 'triangle', pitch: 622, seconds: 1, volume: 0.12 },
    ],
  },
  'maze.drone': {
    tones: [
      { wave: 'sawtooth', pitch: 55, seconds: 1, volume: 0.16, steady: true },
      { wave: 'triangle', pitch: 58, seconds: 1, volume: 0.3, steady: true },
      { wave: 'sine', pitch: 156, seconds: 1, volume: 0.1, steady: true },
    ],
  },
  'maze.shriek': {
    tones: [
      { wave: 'sawtooth', pitch: 520, slideTo: 1100, seconds: 0.5, volume: 0.14 },
      { wave: 'sawtooth', pitch: 551, slideTo: 1040, seconds: 0.6, volume: 0.14 },
    ],
  },
  'maze.caught': {
    tones: [
      { wave: 'sawtooth', pitch: 700, slideTo: 45, seconds: 1.1, volume: 0.3 },
      { wave: 'noise', pitch: 3000, slideTo: 100, seconds: 0.9, volume: 0.45 },
    ],
  },
  'maze.music': {
    stepsPerMinute: 168,
    voices: [
      { wave: 'sine', volume: 0.3, notes: 'D2 - - - - - - - A#1 - - - - - - - G2 - - - - - - - A2 - - - - - - -' },
      {
        wave: 'triangle',
        volume: 0.12,
        notes:
          'D3 A3 F4 A3 E4 A3 F4 A3 D3 A#3 F4 A#3 E4 A#3 D4 A#3 D3 A#3 G4 A#3 F4 A#3 D4 A#3 E3 A3 E4 A3 D4 A3 C#4 A3',
      },
      {
        wave: 'sine',
        volume: 0.12,
        notes:
          'A4 - - - . . D5 - F5 - - - E5 - . . D5 - - - A#4 - - - A4 - - - . . . . ' +
          '. . . . A5 - - - F5 - - - D5 - . . G5 - - - F5 - D5 - E5 - - - C#5 - - -',
      },
    ],
  },
};
