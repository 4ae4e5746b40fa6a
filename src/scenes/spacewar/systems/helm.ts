// People and the computer work the same helm, so the systems after these two cannot tell them apart.
import { Heading, Player, Position, Velocity, type World } from 'babylon-arcade';
import { Computer, Helm } from '../components.ts';
import { fire, hyperspace, left, right, thrust } from '../controls.ts';
import { chooseHelm } from '../pilot/index.ts';
import { skillNamed } from '../pilot/skills.ts';

export function steerByPlayer(world: World): void {
  for (const ship of world.query(Helm, Player)) {
    const { seat } = world.get(ship, Player);
    world.set(ship, Helm, {
      turn: world.input(left, seat) - world.input(right, seat),
      thrust: world.input(thrust, seat),
      fire: world.input(fire, seat),
      jump: world.pressed(hyperspace, seat) ? 1 : 0,
    });
  }
}

export function steerByComputer(world: World): void {
  for (const ship of world.query(Helm, Computer, Position, Velocity, Heading)) {
    const skill = skillNamed(world.get(ship, Computer).skill);
    const helm = chooseHelm(world, ship, skill, () => world.random());
    world.set(ship, Helm, helm);
  }
}
