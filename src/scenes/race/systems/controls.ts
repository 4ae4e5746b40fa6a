import { Player, type System } from 'babylon-arcade';
import * as actions from '../actions.ts';
import { CAR_PARTS, Controls, Driver } from '../components.ts';
import { chooseControls } from '../driving/driver.ts';

export const readInput: System = {
  name: 'read-input',
  phase: 'control',
  run(world) {
    const controls = world.columns(Controls);
    for (const car of world.query(Player, Controls)) {
      const seat = world.columns(Player).seat[car];
      controls.steer[car] = world.input(actions.left, seat) - world.input(actions.right, seat);
      controls.throttle[car] = world.input(actions.accelerate, seat);
      controls.brake[car] = world.input(actions.brake, seat);
      controls.respawn[car] = Number(world.pressed(actions.respawn, seat));
    }
  },
};

/** Runs after `readInput`, so a player who has finished is driven too. */
export const driveRivals: System = {
  name: 'drive-rivals',
  phase: 'control',
  run(world) {
    const { pace } = world.columns(Driver);
    for (const car of world.query(Driver, ...CAR_PARTS))
      world.set(car, Controls, chooseControls(world, car, pace[car]));
  },
};
