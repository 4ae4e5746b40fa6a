import { HighScore } from 'babylon-arcade';
import { expect, onTestFinished, test, vi } from 'vitest';
import { saveReplay } from '../../src/game/replay/index.ts';
import { takeFiles } from '../../src/shell/files.ts';
import { catalogueOf, duckX, hashOf, openPond, playTo, pond, setDuck, system } from '../game/pond.ts';
import { openPage } from './stand-in.ts';

const LAST_TICK = 50;
const score = system('score', (world) => world.tick === LAST_TICK - 1 && world.emit(HighScore({ value: 7 })));
/** A pond that is over, with a score, after 50 ticks. */
const shortGame = {
  catalogue: catalogueOf([
    pond({ status: (world) => ({ finished: world.tick >= LAST_TICK }), pilot: () => ({}) }),
    { name: 'judge', systems: [score] },
  ]),
};

test('time runs in play, and stands behind the pause screen and the card', async () => {
  const page = await openPage('scene=pond');
  expect([page.screen, page.frames(10) >= 10]).toEqual(['playing', true]);
  page.app.goBack();
  expect([page.screen, page.frames(10)]).toEqual(['paused', 0]);
  page.app.showCard();
  expect([page.screen, page.game.world.tick, page.frames(10)]).toEqual(['card', 0, 0]);
  page.app.resume();
  expect([page.screen, page.frames(10)]).toEqual(['playing', 10]);
});

test.each(['isHidden', 'hasModal', 'isContextLost'])('time stands while the page %s', async (state) => {
  const page = await openPage('scene=pond');
  page.platform[state] = true;
  expect(page.frames(10)).toBe(0);
  page.platform[state] = false;
  expect(page.frames(10)).toBeGreaterThanOrEqual(10);
});

test('the results follow the end after a moment, and lead to another try or to the menu', async () => {
  const page = await openPage('scene=pond', shortGame);
  page.frames(LAST_TICK + 10);
  expect(page.screen).toBe('playing');
  page.frames(90);
  expect(page.screen).toBe('results');
  page.app.restart();
  expect([page.screen, page.game.world.tick]).toEqual(['playing', 0]);
  page.frames(200);
  page.app.goBack();
  expect([page.screen, page.platform.query]).toEqual(['menu', '']);
});

test('the settings cover a paused game, ignore its shortcuts, and close with Esc', async () => {
  const page = await openPage('scene=pond');
  page.frames(10);
  const { tick } = page.game.world;
  page.app.toggleSettings();
  page.app.restart();
  page.app.togglePause();
  expect([page.screen, page.frames(10), page.game.world.tick]).toEqual(['paused', 0, tick]);
  page.app.goBack();
  expect([page.screen, page.app.screens.showsSettings]).toEqual(['paused', false]);
});

test('a key steers until the screen changes', async () => {
  const page = await openPage('scene=pond&paused');
  page.app.input.keyboard.press('ArrowRight');
  page.arcade.step(3);
  page.app.pause();
  page.arcade.step(3);
  expect(duckX(page.game)).toBe(3);
});

test('under the inspector a pause stops the clock, and it is the pause screen again once that closes', async () => {
  const page = await openPage('scene=pond');
  page.app.pause();
  page.app.toggleInspector();
  expect([page.screen, page.frames(10)]).toEqual(['playing', 0]);
  page.app.toggleInspector();
  expect([page.screen, page.frames(10)]).toEqual(['paused', 0]);
  page.app.togglePause();
  expect(page.frames(10)).toBeGreaterThanOrEqual(10);
});

test('from the past, the inspector’s driver runs the same ticks again, and stops in the present', async () => {
  const page = await openPage('scene=pond&inspect');
  page.app.input.keyboard.press('ArrowRight');
  page.frames(30);
  const present = hashOf(page.game);
  page.app.releaseInput();
  page.game.seek(5);
  page.frames(100);
  expect([hashOf(page.game), page.app.isPaused]).toEqual([present, true]);
});

test('a replay plays to its end whatever is pressed, stops there, and restarts as a replay', async () => {
  const recorded = openPond();
  playTo(recorded, 40);
  const page = await openPage('scene=pond');
  await takeFiles(page.app, [new File([await saveReplay(recorded)], 'pond.replay')]);
  for (let round = 0; round < 2; round++) {
    page.app.input.keyboard.press('ArrowRight');
    page.frames(100);
    expect([hashOf(page.game), page.app.driver.player]).toEqual([hashOf(recorded), 'Replay']);
    page.app.restart();
    page.app.resume();
  }
});

test('a paused game is drawn soon after input, and otherwise seldom', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const page = await openPage('scene=pond&paused');
  const isDrawnAfter = (milliseconds) => {
    const before = page.platform.drawings;
    vi.advanceTimersByTime(milliseconds);
    page.frames(1);
    return page.platform.drawings > before;
  };
  expect([isDrawnAfter(2000), isDrawnAfter(1900), isDrawnAfter(100)]).toEqual([true, false, true]);
  page.app.redraws.soon();
  expect([isDrawnAfter(300), isDrawnAfter(300)]).toEqual([true, false]);
});

test('the URL and arcade.open take a seed and options, and pass over unknown keys', async () => {
  const { arcade } = await openPage('scene=pond&seed=7&paused&current=2&utm_source=x');
  const byAddress = arcade.report();
  expect(byAddress).toMatchObject({ scene: 'pond', seed: 7, tick: 0, errors: [] });
  await arcade.open('pond', { seed: 7, paused: true, current: 2 });
  expect(arcade.report()).toEqual(byAddress);
  await expect(arcade.open('pong')).rejects.toThrow('There is no scene "pong"');
  expect(arcade.report()).toEqual(byAddress);
});

test.each([
  ['scene=pond&current=strong', 'The option "current" must be a number'],
  ['scene=pond&seed=%E0%A4%A', 'The option "seed" must be a whole number'],
  ['scene=pond&arcade.level=gone.txt', 'This browser has no saved level "gone.txt".'],
  ['quality=ultra', 'The option "quality" must be "low", "medium" or "high", not "ultra".'],
])('?%s gets a message and the menu', async (query, message) => {
  const page = await openPage(query);
  expect([page.screen, ...page.notices]).toEqual(['menu', expect.stringContaining(message)]);
});

test.each([
  ['played by hand', '', () => {}, true],
  ['only looked at in the inspector', '&inspect', () => {}, true],
  ['played by the autopilot', '&autopilot', () => {}, false],
  ['edited', '', (game) => game.edit(setDuck('x', 3)), false],
])('a game that was %s sets a record only if it was fair', async (_, query, meddle, isRanked) => {
  const page = await openPage(`scene=pond${query}`, shortGame);
  page.frames(10);
  meddle(page.game);
  page.frames(LAST_TICK);
  await page.app.session.records.load();
  expect('scores/pond/score' in (await page.records())).toBe(isRanked);
});

test('null, cut-off and newer data is set aside, said once, and never overwritten', async () => {
  const stored = {
    settings: null,
    'scores/pond/score': '{"format":1,"value":{"title":"High sc',
    'scores/pond/hard': { format: 2, value: { champions: [1] } },
  };
  const page = await openPage('scene=pond', { ...shortGame, stored });
  page.app.toggleMute();
  page.frames(LAST_TICK + 1);
  await page.app.session.records.load();
  expect(page.notices).toEqual([expect.stringMatching(/cannot save over data/)]);
  expect(page.app.session.records.best('score')).toBe(7);

  const setAside = Object.entries(await page.records())
    .filter(([key]) => key.startsWith('set-aside/'))
    .map(([key, { value }]) => [key.replace(/^set-aside\/|\/\d+$/g, ''), value.record]);
  expect(Object.fromEntries(setAside)).toEqual(stored);
});
