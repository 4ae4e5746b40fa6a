// Plugins as they were written against a release. They are never edited, and must keep compiling and running.
import { cpSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { inCheckout, Project } from '../cli/project.ts';

async function install(folder) {
  const project = new Project({ 'package.json': '{}' }).link();
  onTestFinished(() => project.remove());
  cpSync(inCheckout(`tests/fixtures/plugins/${folder}`), project.path('plugins'), { recursive: true });
  const sources = readdirSync(project.path('plugins')).filter((name) => name.endsWith('.ts'));
  expect(await project.typeErrors(...sources.map((name) => `plugins/${name}`))).toBe('');
  return project;
}

test('the smallest plugin runs, in place of the example of its name', async () => {
  const project = await install('smallest');
  const { entities } = await project.json('sim', 'autumn', '--ticks', '100', '--entities');
  expect(entities).toMatchObject([{ Velocity: { x: expect.closeTo(1) }, Position: { x: expect.closeTo(50.5) } }]);
});

test('the examples of 1.0 still change their games', async () => {
  const project = await install('1.0');
  const play = (scene, ...more) => project.json('sim', scene, '--autopilot', '--ticks', '600', ...more);
  for (const [scene, plugin] of Object.entries({ race: 'wind', shooter: 'homing', spacewar: 'second-sun' })) {
    const [plain, changed] = await Promise.all([play(scene), play(scene, '--with', plugin)]);
    expect(changed.hash, plugin).not.toBe(plain.hash);
  }
  const [swarm, wrecker] = await Promise.all([play('swarm', '--set', 'bullets=1000'), play('wrecker', '--entities')]);
  expect(swarm.status.hits).toBeGreaterThan(0);
  expect(wrecker.entities.filter((entity) => entity['arcade.Enemy']).length).toBeGreaterThan(0);
});
