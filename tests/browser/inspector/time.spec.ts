import { takeOverFrames } from '../frames.ts';
import { entityOf, expect, test, tickOf, YARD_OPEN } from './panel.ts';

const ballX = async (arcade) => (await entityOf(arcade, 1)).Position.x;

test('time is stepped both ways, and dragged over more than a minute', async ({ page, arcade, panel }) => {
  await arcade.open(YARD_OPEN);
  await arcade.step(7200);
  const { hash } = await arcade.report();
  await panel.button('Step back').click();
  expect(await tickOf(arcade)).toBe(7199);
  await panel.button('Step forward').click();
  expect((await arcade.report()).hash).toBe(hash);

  const timeline = panel.root.getByRole('slider', { name: 'Timeline' });
  const { x, y, width } = await timeline.boundingBox();
  await page.mouse.move(x + width - 4, y + 16);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 16, { steps: 3 });
  await expect.poll(async () => Math.abs((await tickOf(arcade)) - 3600)).toBeLessThan(60);
  await page.mouse.move(x - 5, y + 16);
  await page.mouse.up();
  expect(await tickOf(arcade)).toBe(0);
  await panel.button('1 min').click();
  await expect(timeline).toHaveAttribute('max', '3600');
});

test('the game runs at a tenth of its speed or four times it, and pauses', async ({ page, arcade, panel }) => {
  await takeOverFrames(page);
  await arcade.open(YARD_OPEN);
  await panel.root.waitFor();
  const ticksInASecond = async () => {
    const before = await tickOf(arcade);
    await page.evaluate(() => window.runFrames(60));
    return (await tickOf(arcade)) - before;
  };
  await page.evaluate(() => window.runFrames(5));
  await panel.button('Play').dispatchEvent('click');
  for (const speed of [0.1, 4]) {
    await panel.root.getByLabel('Speed').selectOption(`${speed}×`, { force: true });
    expect(Math.abs((await ticksInASecond()) - 60 * speed)).toBeLessThanOrEqual(1);
  }
  await panel.button('Pause').dispatchEvent('click');
  expect(await ticksInASecond()).toBe(0);
});

test('from the past, the same inputs run again with a change, or the player takes over', { tag: '@main' }, async ({
  arcade,
  panel,
}) => {
  await arcade.open(YARD_OPEN);
  await arcade.hold('KeyD', 32);
  await panel.type('Tick', 16);
  await panel.tab('Resources');
  await panel.type('yard.Weather.wind', -0.25);
  await panel.button('Run again').click();
  await expect(panel.field('Tick')).toHaveValue('32');
  await expect(panel.button('Play')).toBeVisible();
  expect(await ballX(arcade)).toBe(-4 + 32 / 16 - 16 / 4);

  await panel.type('Tick', 8);
  await panel.button('Play on by hand').click();
  await expect.poll(() => tickOf(arcade)).toBeGreaterThan(32);
  expect(await ballX(arcade)).toBe(-4 + 8 / 16);
});

test('a field tells which systems changed it, from what to what, and its graph leads back', async ({
  arcade,
  panel,
}) => {
  await arcade.open(YARD_OPEN);
  await panel.tab('Resources');
  await panel.type('yard.Weather.wind', 0.25);
  await arcade.hold('KeyD', 16);
  await panel.tab('Entities');
  await panel.select('Player ball');
  await panel.button('Why did Position.x change?').click();
  const why = panel.root.getByRole('region', { name: 'Why did this change?' });
  await expect(why.getByRole('listitem')).toHaveText(['arcade/movement 0.6875 → 0.75', 'yard/blow 0.75 → 1']);
  await expect(why.getByRole('img')).toHaveAccessibleName('Over 0.3 s, from -4 to 1');
  await why.getByRole('img').click();
  await expect(why).toContainText('Changes in tick 8');
  await expect(why.getByRole('listitem').last()).toHaveText('yard/blow -1.75 → -1.5');
});

test('systems are listed in order with their times, switch off, and show their faults', async ({
  arcade,
  panel,
  problems,
}) => {
  await arcade.open(YARD_OPEN);
  await panel.tab('Systems');
  await arcade.step(200);
  const ids = await panel.root.getByRole('switch').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(ids.filter((id) => /yard|movement/.test(id))).toEqual([
    'yard/steer',
    'arcade/movement',
    'yard/blow',
    'yard/spark',
  ]);
  const row = (name) => panel.root.getByRole('listitem').filter({ hasText: name });
  await expect(row('steer')).toHaveText(/steer\s*yard.*\d [µm]s/);
  await expect(panel.root).toContainText(`Entities3Draw calls${(await arcade.stats()).drawCalls}`);
  await expect(panel.root.getByRole('img', { name: 'Frame times' })).toBeVisible();

  for (const isOn of [false, true]) {
    await panel.switch('yard/steer').setChecked(isOn);
    await expect(panel.switch('yard/steer')).not.toBeFocused();
    await arcade.hold('KeyD', 16);
  }
  expect(await ballX(arcade)).toBe(-3);

  await panel.tab('Entities');
  await panel.select('Player ball');
  await panel.type('yard.Ball.mood', 'broken');
  await arcade.step(1);
  await panel.tab('Systems');
  await expect(row('blow')).toContainText('Tick 232: The ball is flat.');
  for (const problem of problems.splice(0)) expect(problem).toContain('The ball is flat.');
});

test('an edited or rewound game sets no high score, and one that was only looked at does', async ({
  page,
  arcade,
  panel,
}) => {
  await arcade.open(YARD_OPEN);
  const spoilers = [() => panel.button('Step back').click(), () => panel.switch('yard.Weather.isOver').check()];
  await panel.tab('Resources');
  for (const spoil of spoilers) {
    await arcade.step(5);
    await spoil();
    await expect(panel.root).toContainText('No high score');
    await arcade.step(300);
    await page.evaluate(() => window.arcade.open('yard', { paused: true }));
    await expect(page.getByText('Best: none')).toBeVisible();
  }
  await panel.button('Why did yard.Weather.wind change?').click();
  await arcade.step(300);
  await expect(page.getByText('Best: 77')).toBeVisible();
});
