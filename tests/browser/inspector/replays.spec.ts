import { readFileSync } from 'node:fs';
import { autopilotReport } from '../headless.ts';
import { expect, test, tickOf, YARD_OPEN } from './panel.ts';

async function save(page, panel, path) {
  await panel.tab('Replay');
  const download = page.waitForEvent('download');
  await panel.button('Save replay').click();
  await (await download).saveAs(path);
}

test('a saved replay gives the same report in Node, and opened in the page', async ({
  page,
  arcade,
  panel,
  project,
}) => {
  await arcade.open(YARD_OPEN);
  await arcade.hold('KeyD', 20);
  await panel.select('Crate');
  await panel.type('Position.z', 3);
  await arcade.step(45);
  const report = await arcade.report();
  await save(page, panel, project.path('bug.replay'));
  expect(await project.json('replay', 'bug.replay', '--plugins', 'plugins')).toEqual(report);

  await arcade.step(500);
  const chooser = page.waitForEvent('filechooser');
  await panel.button('Open replay…').click();
  await (await chooser).setFiles(project.path('bug.replay'));
  await expect(panel.root).toContainText('This is a replay');
  await expect(panel.root).toContainText(report.hash);
  expect(await arcade.report()).toEqual(report);
});

test('a dropped replay of other rules plays to its end and says so, and a bad one is refused', async ({
  page,
  arcade,
  panel,
  project,
}) => {
  project.write('older/yard.js', project.read('plugins/yard.js').replace('Weather).wind;', 'Weather).wind + 0.5;'));
  project.write(
    'older/rain.js',
    "export default { name: 'rain', systems: [{ name: 'fall', phase: 'rules', run() {} }] };",
  );
  const { hash } = await project.json('sim', 'yard', '--ticks', '70', '--plugins', 'older', '--record', 'old.replay');
  const bytes = readFileSync(project.path('old.replay'));
  await arcade.open(YARD_OPEN);
  await panel.tab('Replay');

  await arcade.drop({ name: 'cut.replay', bytes: bytes.subarray(0, 200) });
  await expect(page.getByText('This replay is damaged')).toBeVisible();
  await arcade.drop({ name: 'old.replay', bytes });
  await expect(panel.root).toContainText('the plugin "rain", which is missing');
  await expect(panel.root).toContainText(
    'first differed at tick 60, having last agreed at tick 0: Position.x of entity 1',
  );
  await expect(panel.root).toContainText(hash);
});

for (const scene of ['race', 'shooter', 'maze', 'spacewar', 'flag']) {
  test(`${scene}: inspecting changes no hash, and running again gives the original`, async ({
    page,
    arcade,
    panel,
    project,
  }) => {
    await arcade.open(`scene=${scene}&seed=4&autopilot&paused&inspect`);
    await panel.tab('Overlays');
    for (const overlay of await panel.root.getByRole('switch').all()) await overlay.dispatchEvent('click');
    await panel.tab('Entities');
    await panel.rows.first().click();
    await panel.details
      .getByRole('button', { name: /^Why did/ })
      .first()
      .click();
    for (let i = 0; i < 3; i++) await arcade.step(130);
    const original = await autopilotReport(scene, 4, 390);
    expect(await arcade.report()).toEqual(original);

    await panel.type('Tick', 100);
    await arcade.step(280);
    await panel.button('Run again').click();
    await expect.poll(() => tickOf(arcade)).toBe(390);
    expect(await arcade.report()).toEqual(original);
    await save(page, panel, project.path('game.replay'));
    expect(await project.json('replay', 'game.replay')).toEqual(original);
  });
}
