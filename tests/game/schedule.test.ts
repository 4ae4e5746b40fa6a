import { expect, test } from 'vitest';
import { schedule } from '../../src/game/schedule.ts';

const system = (name, phase, more) => ({ name, phase, run() {}, ...more });
const shared = { name: 'arcade', systems: [system('move', 'move'), system('expire', 'rules')] };
const scene = { name: 'game', systems: [system('score', 'rules'), system('steer', 'control')] };
const owner = { name: 'owner', scenes: [scene] };
const orderWith = (...plugins) => schedule(shared, owner, scene, [owner, ...plugins]).map(({ id }) => id);
const PLAIN = ['owner/steer', 'arcade/move', 'arcade/expire', 'owner/score'];

test('the phases run in the order control, forces, move, collide, rules', () => {
  const phases = ['control', 'forces', 'move', 'collide', 'rules'];
  const systems = phases.toReversed().map((phase) => system(phase, phase));
  const order = schedule({ name: 'arcade', systems }, owner, { name: 'bare' }, []);
  expect(order.map((entry) => entry.system.phase)).toEqual(phases);
});

test("within a phase: the shared systems, the scene's, then the plugins' by the plugin's name", () => {
  const zebra = { name: 'zebra', systems: [system('a', 'rules')] };
  const ant = { name: 'ant', systems: [system('z', 'rules'), system('b', 'rules')] };
  expect(orderWith(zebra, ant)).toEqual([...PLAIN, 'ant/z', 'ant/b', 'zebra/a']);
});

test('a system that lists scenes runs only in those', () => {
  const systems = [system('here', 'rules', { scenes: ['game'] }), system('there', 'rules', { scenes: ['other'] })];
  expect(orderWith({ name: 'mod', systems })).toEqual([...PLAIN, 'mod/here']);
});

test('a replacement runs in the place of what it replaces, and can be replaced in turn', () => {
  const first = { name: 'first', systems: [system('keep', 'rules', { replaces: 'arcade/expire' })] };
  const second = { name: 'second', systems: [system('keep', 'rules', { replaces: 'first/keep' })] };
  expect(orderWith(first)).toEqual(PLAIN.with(2, 'first/keep'));
  expect(orderWith(first, second)).toEqual(PLAIN.with(2, 'second/keep'));
});

test('a mod switches systems off in its own scenes only', () => {
  const mods = [{ disable: ['arcade/move'] }, { scenes: ['other'], disable: ['owner/score'] }];
  expect(orderWith({ name: 'mod', mods })).toEqual(PLAIN.toSpliced(1, 1));
});
