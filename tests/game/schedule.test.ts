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

const mod = (...systems) => ({ name: 'mod', systems });

test('a replacement runs only where there is something to replace, unless it lists the scene', () => {
  const other = (more) => mod(system('keep', 'rules', { replaces: 'other/score', ...more }));
  expect(orderWith(other())).toEqual(PLAIN);
  expect(orderWith(other({ scenes: ['game'] }))).toEqual([...PLAIN, 'mod/keep']);
});

test('"before" and "after" move the system that asks, and no other', () => {
  const early = system('early', 'rules', { before: 'arcade/expire' });
  const between = system('between', 'rules', { before: ['owner/score'], after: ['arcade/expire'] });
  const [late, last] = [system('late', 'rules', { after: 'mod/last' }), system('last', 'rules')];
  expect(orderWith(mod(late, system('plain', 'rules'), last, between, early)).slice(2)).toEqual([
    'mod/early',
    'arcade/expire',
    'mod/between',
    'owner/score',
    'mod/plain',
    'mod/last',
    'mod/late',
  ]);
});

test('a name that the scene lacks is passed over, and a replaced system’s stands for its replacement', () => {
  expect(orderWith(mod(system('a', 'rules', { before: 'other/score' })))).toEqual([...PLAIN, 'mod/a']);
  const systems = [
    system('keep', 'rules', { replaces: 'owner/score' }),
    system('a', 'rules', { before: 'owner/score' }),
  ];
  expect(orderWith(mod(...systems)).slice(-2)).toEqual(['mod/a', 'mod/keep']);
});

test('an order that cannot be is refused, with its systems', () => {
  const cycle = mod(system('a', 'rules', { after: 'mod/b' }), system('b', 'rules', { after: 'mod/a' }));
  expect(() => orderWith(cycle)).toThrow('cycle: "mod/a" after "mod/b" after "mod/a"');
  expect(() => orderWith(mod(system('a', 'rules', { before: 'arcade/move' })))).toThrow('within one phase');
  expect(() => orderWith(mod(system('a', 'control', { after: 'arcade/move' })))).toThrow('within one phase');
});
