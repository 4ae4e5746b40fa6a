import type { SoundDefinition, Tone, Waveform } from 'babylon-arcade';

function slide(wave: Waveform, pitch: number, slideTo: number, seconds: number, volume: number, delay = 0): Tone {
  return { wave, pitch, slideTo, seconds, volume, delay };
}

/** Notes in hertz, one every `step` seconds, each ringing on into the next. */
function jingle(wave: Waveform, step: number, pitches: number[]): SoundDefinition {
  return { tones: pitches.map((pitch, i) => ({ wave, pitch, seconds: 2.5 * step, delay: i * step, volume: 0.22 })) };
}

function bassBars(roots: string[]): string {
  return roots
    .map((root) => `${root}2 . ${root}2 ${root}3 . ${root}2 ${root}3 . `.repeat(2))
    .join('')
    .trim();
}

const MELODY = [
  'E4 - - G4 - - B4 - A4 - G4 - F#4 - G4 -',
  'E4 - - - - - . . . . G4 - A4 - B4 -',
  'D5 - - B4 - - G4 - A4 - B4 - D5 - B4 -',
  'A4 - - - - - F#4 - - - . . . . . .',
  'E5 - - D5 - - B4 - D5 - E5 - G5 - F#5 -',
  'E5 - - - - - C5 - - - G4 - C5 - E5 -',
  'C5 - - B4 - - A4 - E5 - - - C5 - A4 -',
  'B4 - - - - - D#5 - - - F#5 - - - . .',
].join(' ');

export const SOUNDS: Record<string, SoundDefinition> = {
  'shooter.shot': { tones: [slide('square', 1100, 420, 0.06, 0.05)] },
  'shooter.enemy-shot': { tones: [slide('triangle', 520, 240, 0.11, 0.16)] },
  'shooter.hit': { tones: [slide('noise', 5000, 2500, 0.03, 0.07)] },
  'shooter.graze': { tones: [slide('sine', 2400, 3400, 0.05, 0.14)] },
  'shooter.pop': { tones: [slide('noise', 2600, 300, 0.2, 0.28), slide('square', 260, 70, 0.1, 0.08)] },
  'shooter.boom': { tones: [slide('noise', 1800, 90, 0.55, 0.5), slide('sine', 150, 40, 0.4, 0.5)] },
  'shooter.bomb': { tones: [slide('noise', 4000, 60, 1.4, 0.6), slide('sine', 120, 28, 1.1, 0.7)] },
  'shooter.death': { tones: [slide('noise', 3000, 80, 1, 0.55), slide('sawtooth', 700, 45, 0.8, 0.25)] },
  'shooter.respawn': { tones: [slide('triangle', 200, 1000, 0.35, 0.25)] },
  'shooter.lock': { tones: [0, 0.14].map((delay) => slide('square', 1320, 1320, 0.08, 0.1, delay)) },
  'shooter.ram': { tones: [slide('sawtooth', 900, 110, 0.5, 0.16), slide('noise', 600, 4000, 0.4, 0.2)] },
  'shooter.alarm': { tones: [0, 0.65, 1.3].map((delay) => slide('sawtooth', 280, 520, 0.55, 0.2, delay)) },
  'shooter.pickup': jingle('square', 0.05, [659, 831, 988, 1319]),
  'shooter.chain': jingle('triangle', 0.06, [988, 1480]),
  'shooter.stage': jingle('square', 0.11, [330, 494, 659, 988]),
  'shooter.won': jingle('square', 0.15, [392, 494, 587, 784, 587, 784, 988, 1175]),
  'shooter.lost': jingle('triangle', 0.26, [494, 440, 392, 311, 247]),
  'shooter.music': {
    stepsPerMinute: 560,
    voices: [
      { wave: 'square', volume: 0.09, notes: MELODY },
      { wave: 'triangle', volume: 0.3, notes: bassBars(['E', 'C', 'G', 'D', 'E', 'C', 'A', 'B']) },
      { wave: 'noise', volume: 0.1, notes: 'C3 . C8 . C6 . C8 . C3 C3 C8 . C6 . C8 C8' },
    ],
  },
};
