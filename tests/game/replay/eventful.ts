import { DUCK, openPond, playTo, setDuck } from '../pond.ts';

/** 250 ticks of the pond, with a level and every kind of edit. */
export function eventfulGame() {
  const game = openPond(undefined, { level: { name: 'Mühlteich', depths: new Float32Array([0.5, -0, 2]) } });
  const duck = { entity: DUCK, generation: 1 };
  const edits = [
    [0, setDuck('y', 0.1)],
    [30, { kind: 'option', name: 'current', value: 0.25 }],
    [60, setDuck('mood', 'fröhlich', 'pond.Duck')],
    [61, { kind: 'resource', resource: 'pond.Tally', field: 'ripples', index: 3, value: 500 }],
    [61, { kind: 'resource', resource: 'pond.Tally', field: 'isRaining', value: true }],
    [90, { kind: 'remove', ...duck, component: 'Velocity' }],
    [100, { kind: 'add', ...duck, component: 'Velocity' }],
    [110, { kind: 'switch', system: 'pond/swim', to: 'off' }],
    [130, { kind: 'switch', system: 'pond/swim', to: 'on' }],
    [250, { kind: 'destroy', ...duck }],
  ];
  for (const [tick, edit] of edits) {
    playTo(game, tick);
    game.edit(edit);
  }
  return game;
}
