// What flies: the ships with their flames, names and predicted paths, and the torpedoes.
import {
  Bullet,
  type Entity,
  forward,
  Heading,
  Look,
  Player,
  Position,
  Velocity,
  type ViewContext,
} from 'babylon-arcade';
import { motionOf, plus, sunsOf, type Vector } from '../arena.ts';
import { Engine, Ship, Torpedo, WEDGE } from '../components.ts';
import { forecast } from '../forecast.ts';
import { TAIL } from '../hulls.ts';
import { opponent, showPath } from '../settings.ts';
import { DANGER, FLAME, HULLS, WARHEADS, WHITE } from './inks.ts';
import { drawWord } from './lettering.ts';
import { drawHull, type Pen, type Placing } from './pen.ts';

/** Ticks into a round for which each ship is named. */
const NAME_TICKS = 150;
/** Ticks that the predicted path looks ahead, and between its dots. */
const PATH_TICKS = 480;
const PATH_DOT_TICKS = 8;

export function drawShips(pen: Pen, context: ViewContext, random: () => number): void {
  const { world } = context;
  for (const ship of world.query(Ship, Engine, Position, Velocity, Heading)) {
    const pose = context.poseOf(ship);
    const { side } = world.get(ship, Ship);
    drawHull(pen, side, pose, 1.35);
    pen(plus(pose, forward(pose.angle, 2)), plus(pose, forward(pose.angle, 12)), WHITE, 0.9);
    drawFlame(pen, pose, world.get(ship, Engine).burn * (22 + 18 * random()));
    if (world.age(ship) < NAME_TICKS) drawName(pen, context, ship);
    if (world.option(showPath) && world.has(ship, Player)) drawPath(pen, context, ship);
  }
}

export function drawTorpedoes(pen: Pen, context: ViewContext): void {
  const { world } = context;
  for (const bullet of world.query(Bullet, Position)) {
    // A mod's bullet may bring a look of its own.
    if (world.has(bullet, Look)) continue;
    const pose = context.poseOf(bullet);
    pen(pose, pose, world.has(bullet, Torpedo) ? WARHEADS[world.get(bullet, Torpedo).side] : WHITE, 2.6);
  }
}

function drawFlame(pen: Pen, pose: Placing, length: number): void {
  if (length === 0) return;
  const nozzle = plus(pose, forward(pose.angle, TAIL));
  const tip = plus(nozzle, forward(pose.angle, -length));
  for (const across of [-5, 5]) pen(plus(nozzle, forward(pose.angle + Math.PI / 2, across)), tip, FLAME, 1.4);
  pen(nozzle, plus(nozzle, forward(pose.angle, -length / 2)), WHITE, 1);
}

function drawName(pen: Pen, context: ViewContext, ship: Entity): void {
  const { world } = context;
  const { side } = world.get(ship, Ship);
  const alone = side === WEDGE ? 'YOU' : 'CPU';
  const name = world.option(opponent) === 'human' ? `P${side + 1}` : alone;
  const fade = Math.min(1, 4 * (1 - world.age(ship) / NAME_TICKS));
  drawWord(pen, name, plus(context.poseOf(ship), { x: 0, z: -56 }), HULLS[side], fade);
}

/** A path that ends in a sun ends in a cross. */
function drawPath(pen: Pen, { world }: ViewContext, ship: Entity): void {
  const path = forecast(motionOf(world, ship), sunsOf(world), PATH_TICKS, 1);
  const isDoomed = path.length < PATH_TICKS;
  const ink = isDoomed ? DANGER : HULLS[world.get(ship, Ship).side];
  for (const [tick, place] of path.entries()) {
    // Counted from the world's tick, the dots stand still while the ship flies along them.
    if ((world.tick + tick) % PATH_DOT_TICKS === 0) pen(place, place, ink, 1.5 - tick / PATH_TICKS);
  }
  const end: Vector | undefined = path.at(-1);
  if (!isDoomed || !end) return;
  for (const x of [-9, 9]) pen(plus(end, { x, z: -9 }), plus(end, { x: -x, z: 9 }), DANGER, 1.6);
}
