import { readFileSync } from 'node:fs';
import { locate, readCourse } from 'babylon-arcade';
import { expect, test } from 'vitest';
import { packCourse, packLap, unpackLap } from '../../../src/scenes/race/challenge.ts';
import { COURSE_FILES } from '../../../src/scenes/race/controls.ts';
import { createRecorder, loadGhost, playGhost, saveGhost } from '../../../src/scenes/race/ghost.ts';
import { readChallenge, writeChallenge } from '../../../src/shell/challenge.ts';
import { openRace } from './arrange.ts';

async function lapOf(level) {
  const { game, world } = await openRace({ mode: 'time-trial' }, { level, autopilot: true });
  const record = createRecorder();
  for (;;) {
    game.step();
    const ghost = record(world);
    if (ghost) return ghost;
  }
}

test.each(Object.entries(COURSE_FILES))(
  '%s, as a player’s own course, fits in a link with its lap',
  async (name, url) => {
    const ghost = await lapOf({ name, bytes: readFileSync(url) });
    const sent = ghost.course;
    const level = { name, bytes: packCourse(sent) };
    const code = writeChallenge({
      scene: 'race',
      seed: 1,
      options: {},
      with: [],
      level,
      data: { race: packLap(ghost) },
    });
    expect(code.length).toBeLessThan(7000);

    const received = readChallenge(code);
    const course = await readCourse(received.level.bytes, { scale: 1 });
    expect(Math.abs(course.length / sent.length - 1)).toBeLessThan(0.004);
    expect([course.crossings?.length, Math.abs(locate(course, sent.x[0], sent.z[0], 0).offset) < 0.5]).toEqual([
      sent.crossings?.length,
      true,
    ]);

    const [original, copy] = [playGhost(ghost, sent), playGhost(unpackLap(received.data.race, course), course)];
    for (let time = 0; time < ghost.time; time += 7) {
      const [a, b] = [original.poseAt(time), copy.poseAt(time)];
      expect(Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)).toBeLessThan(0.75);
    }

    // When the link comes back, its sender still has their own lap to send again.
    const storage = new Map();
    await saveGhost(storage, ghost);
    expect(await loadGhost(storage, course)).toBe(ghost);
  },
);

test.for([undefined, 'fast', { time: 1e9, tracks: [] }, { time: 100, tracks: [[1], [1], [1], [1]] }])(
  '%o is no lap',
  (data) => {
    expect(unpackLap(data, {})).toBeUndefined();
  },
);

test('a challenge of format 1 holds its course and its lap', async () => {
  const link = readFileSync(new URL('../../fixtures/challenges/format-1.challenge', import.meta.url), 'utf8');
  const { scene, options, level, data } = readChallenge(link.split('#arcade.challenge=')[1]);
  expect([scene, options, level.name]).toMatchObject(['race', { mode: 'time-trial', scale: 1 }, 'ring.csv']);
  const course = await readCourse(level.bytes, options);
  const ghost = unpackLap(data.race, course);
  for (let time = 0; time < ghost.time; time += 10) {
    const { x, z } = playGhost(ghost, course).poseAt(time);
    expect(locate(course, x, z).onRoad).toBe(true);
  }
});
