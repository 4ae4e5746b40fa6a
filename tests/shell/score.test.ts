import { expect, test } from 'vitest';
import { findPlugins } from '../../src/registry/node/index.ts';
import { scoreOf } from '../../src/shell/sound/score.ts';

const tune = (...lines) => scoreOf({ stepsPerMinute: 120, voices: lines.map((notes) => ({ wave: 'sine', notes })) });

test('notes have their pitches in equal temperament', () => {
  const pitches = tune('A4 C4 F#2 Bb3').parts[0].map(({ pitch }) => Number(pitch.toFixed(2)));
  expect(pitches).toEqual([440, 261.63, 92.5, 233.08]);
});

test('a dash holds a note and a dot is a rest', () => {
  const { parts, seconds } = tune('C4 - . E4');
  expect(parts[0].map((tone) => [tone.delay, tone.seconds])).toEqual([
    [0, 1],
    [1.5, 0.5],
  ]);
  expect(seconds).toBe(2);
});

test('a shorter voice repeats until the longest ends', () => {
  expect(tune('. . . .', 'C4 .').parts.map((tones) => tones.map(({ delay }) => delay))).toEqual([[0, 1]]);
});

test('a word that is no note is named', () => {
  expect(() => tune('C4 H2')).toThrow('"H2" is not a note');
});

test('every built-in sound can be made', async () => {
  const sounds = (await findPlugins()).plugins.flatMap((plugin) => Object.values(plugin.sounds ?? {}));
  expect(sounds.length).toBeGreaterThan(20);
  for (const sound of sounds) expect(scoreOf(sound).seconds).toBeGreaterThan(0);
});
