// A mod: it measures how far the player has travelled, in every game. Change it and save while you play.
import { component, definePlugin, hypot, Player, Velocity } from 'babylon-arcade';

// Keep all that changes in components and resources, never in a variable: only those survive a rewind or a reload.
const Odometer = component('my-plugin.Odometer', { distance: 0 });

export default definePlugin({
  name: 'my-plugin',
  systems: [
    {
      name: 'measure',
      // It runs 60 times a second. The phases, in order: control, forces, move, collide, rules.
      // To run it in one game only, add `scenes: ['race']`.
      phase: 'rules',
      run(world) {
        const odometer = world.columns(Odometer);
        const velocity = world.columns(Velocity);
        for (const player of world.query(Player, Velocity)) {
          if (!world.has(player, Odometer)) world.add(player, Odometer());
          odometer.distance[player] += hypot(velocity.x[player], velocity.z[player]);
        }
      },
    },
  ],
  mods: [
    {
      hud(world) {
        const player = world.find(Odometer);
        const distance = player === undefined ? 0 : world.get(player, Odometer).distance;
        return [{ place: 'bottom', label: 'my-plugin', value: Math.round(distance), unit: 'travelled' }];
      },
    },
  ],
});
