// What lingers on the phosphor. None of it is in the world, so a rewind simply forgets it.
import {
  Died,
  type Entity,
  forward,
  Heading,
  type Line,
  Position,
  type ReadonlyWorld,
  TURN,
  Velocity,
} from 'babylon-arcade';
import { circle, motionOf, placeAfter, plus, type Vector } from '../arena.ts';
import { Engine, Jumped, Ship, Torpedo } from '../components.ts';
import { hullOf, TAIL } from '../hulls.ts';
import { INKS } from '../looks.ts';

/** Something that fades over `ticks`. `fade` falls from 1 to 0 as `age` grows. */
export interface Mark {
  readonly ticks: number;
  lineAt(fade: number, age: number): Line;
}

const HYPERSPACE = { color: 0xb78cff, width: 2.4 };

/** The marks that the tick just played has left. */
export function marksOfTick(world: ReadonlyWorld): Mark[] {
  const ships = world.query(Ship, Engine, Position, Velocity, Heading);
  const wrecks = world.events(Died).filter(({ entity }) => world.had(entity, Ship));
  return [
    ...world.query(Torpedo, Position, Velocity).map((each) => trail(world, each, world.get(each, Torpedo).side, 26, 1)),
    ...ships.map((ship) => trail(world, ship, world.get(ship, Ship).side, 220, 0.3)),
    ...ships.filter((ship) => world.get(ship, Engine).burn > 0).map((ship) => ember(world, ship)),
    ...wrecks.flatMap((wreck) => [ring(wreck, INKS.white, 10, 150), ...debris(world, wreck.entity)]),
    ...world
      .events(Jumped)
      .flatMap((left) => [ring(left, HYPERSPACE, 70, 0), ring(world.get(left.entity, Position), HYPERSPACE, 20, 110)]),
  ];
}

function trail(world: ReadonlyWorld, entity: Entity, side: number, ticks: number, brightness: number): Mark {
  const to = motionOf(world, entity);
  const from = placeAfter(to, -1);
  return {
    ticks,
    lineAt: (fade) => ({ ...INKS.hulls[side], points: [from, to], brightness: brightness * fade * fade }),
  };
}

function ember(world: ReadonlyWorld, ship: Entity): Mark {
  const { angle } = world.get(ship, Heading);
  const start = plus(world.get(ship, Position), forward(angle, TAIL - 14));
  const velocity = plus(world.get(ship, Velocity), forward(angle + 0.6 * (Math.random() - 0.5), -3));
  const lineAt: Mark['lineAt'] = (fade, age) => ({
    ...INKS.flame,
    points: [plus(start, velocity, age), plus(start, velocity, age + 1.5)],
    brightness: fade,
  });
  return { ticks: 26, lineAt };
}

function ring(centre: Vector, ink: Partial<Line>, from: number, to: number): Mark {
  const lineAt: Mark['lineAt'] = (fade) => ({
    ...ink,
    points: circle(centre, to + (from - to) * fade ** 3, 48),
    closed: true,
    brightness: 1.4 * fade * fade,
  });
  return { ticks: 42, lineAt };
}

/** The hull's lines drift apart and tumble. */
function debris(world: ReadonlyWorld, ship: Entity): Mark[] {
  const centre = world.get(ship, Position);
  const drift = world.get(ship, Velocity);
  const ink = INKS.hulls[world.get(ship, Ship).side];
  return hullOf(world, ship)
    .flatMap((corners) => corners.map((from, i) => [from, corners[(i + 1) % corners.length]]))
    .map(([from, to]) => {
      const half = { x: (to.x - from.x) / 2, z: (to.z - from.z) / 2 };
      const middle = plus(from, half);
      const velocity = plus(plus(forward(TURN * Math.random(), 0.5), middle, 0.05), drift, 0.3);
      const spin = 0.2 * (Math.random() - 0.5);
      const lineAt: Mark['lineAt'] = (fade, age) => {
        const at = plus(plus(centre, middle), velocity, (age * (1 + fade)) / 2);
        const arm = forward(Math.atan2(-half.z, half.x) + spin * age, Math.hypot(half.x, half.z));
        return { ...ink, points: [plus(at, arm, -1), plus(at, arm)], brightness: 1.7 * fade };
      };
      return { ticks: 110 + 60 * Math.random(), lineAt };
    });
}
