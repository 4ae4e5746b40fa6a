import { component, entityRef, resource } from 'babylon-arcade';

export const Place = component('test.Place', { x: 0, z: 1 });
export const Named = component('test.Named', { name: 'nobody' });
export const Follows = component('test.Follows', { leader: entityRef });
export const Tag = component('test.Tag');
export const Round = resource('test.Round', { number: 1, phase: 'ready', isOver: false, marks: new Uint8Array(2) });

/** Runs one tick of these functions, each as a system. */
export function tick(world, ...systems) {
  world.beginTick();
  for (const run of systems) world.run({ run });
  world.endTick();
}
