// The computer's pilot. It remembers nothing: in each tick it looks at the world, and does the most urgent thing.
import {
  Bullet,
  clamp,
  DEGREE,
  type Entity,
  Heading,
  headingOf,
  type PilotSeat,
  Player,
  Position,
  type ReadonlyWorld,
  type SeatInput,
  sin,
  Velocity,
  wrapAngle,
} from 'babylon-arcade';
import { motionOf, sunsOf, type Vector } from '../arena.ts';
import { Engine, Launcher, Ship } from '../components.ts';
import { fire, heavyTorpedoes, hyperspace, left, right, thrust } from '../controls.ts';
import { TURN_RATE } from '../systems/flight.ts';
import { dodge, escapeSuns, findShot, findThreats, isTooLate, keepOrbit } from './manoeuvres.ts';
import { HARD, type Skill } from './skills.ts';

/** It thrusts once the nose is this near to the way that it wants to go, and fires once this near to its aim. */
const THRUST_CONE = 35 * DEGREE;
const FIRE_CONE = 3 * DEGREE;
/** Radians a tick of the slow wave that sways its aim. */
const SWAY_RATE = 0.037;
/** Units by which it wants a torpedo or a ship to miss, and by which torpedoes must miss for it to change orbit. */
const TORPEDO_BERTH = 34;
const SHIP_BERTH = 75;
const CRUISE_BERTH = 90;
/** Ticks ahead that every pilot sees a collision coming. */
const SHIP_ALERTNESS = 70;
/** Fuel that it spends only to stay alive. */
const RESERVE = 200;

type Orders = Record<'turn' | 'thrust' | 'fire' | 'jump', number>;

export function chooseHelm(world: ReadonlyWorld, ship: Entity, skill: Skill, random: () => number): Orders {
  const self = motionOf(world, ship);
  const heading = world.columns(Heading).angle[ship];
  const fuel = world.columns(Engine).fuel[ship];
  const suns = sunsOf(world);
  const others = world.query(Ship, Position, Velocity).filter((other) => other !== ship);
  const foes = others.map((other) => motionOf(world, other));
  const torpedoes = world.query(Bullet, Position, Velocity).map((each) => motionOf(world, each));
  const isArmed = world.columns(Launcher).torpedoes[ship] > 0;

  // What falls as the ship does is, seen from the ship, not pulled at all.
  const shots = findThreats(self, torpedoes, world.option(heavyTorpedoes) ? [] : suns, skill.alertness);
  const torpedo = shots
    .filter(({ miss }) => miss < TORPEDO_BERTH)
    .sort((a, b) => a.ticks - b.ticks)
    .at(0);
  const threat = torpedo ?? findThreats(self, foes, [], SHIP_ALERTNESS).find(({ miss }) => miss < SHIP_BERTH);
  const evasion = fuel > 0 ? (escapeSuns(self, suns, skill) ?? (threat && dodge(threat, heading))) : undefined;

  const prey = isArmed && world.age(ship) >= skill.patience ? foes.at(0) : undefined;
  const shot = prey && findShot(world, self, prey, skill);
  const mayCruise = !shot && fuel > RESERVE && shots.every(({ miss }) => miss > CRUISE_BERTH);
  const burn = evasion ?? (mayCruise ? keepOrbit(self, suns, prey) : undefined);

  const turnTo = (way: Vector, sway = 0): number => wrapAngle(headingOf(way.x, way.z) + sway - heading);
  const offAim = shot && turnTo(shot, skill.sway * sin(world.tick * SWAY_RATE + ship));
  const offCourse = burn && turnTo(burn);
  return {
    turn: clamp((offCourse ?? offAim ?? 0) / TURN_RATE, -1, 1),
    thrust: Number(offCourse !== undefined && Math.abs(offCourse) < THRUST_CONE),
    fire: Number(offAim !== undefined && Math.abs(offAim) < FIRE_CONE && random() < skill.trigger),
    jump: Number(skill.jumps && shots.some(isTooLate)),
  };
}

/** The strongest pilot in a person's seat: it presses the same controls. */
export function autopilot(world: ReadonlyWorld, { seat, random }: PilotSeat): SeatInput {
  const seats = world.columns(Player).seat;
  const ship = world.query(Player, Ship, Position, Velocity, Heading).find((each) => seats[each] === seat);
  if (ship === undefined) return {};
  const helm = chooseHelm(world, ship, HARD, random);
  return {
    [left.name]: Math.max(helm.turn, 0),
    [right.name]: Math.max(-helm.turn, 0),
    [thrust.name]: helm.thrust,
    [fire.name]: helm.fire,
    [hyperspace.name]: helm.jump,
  };
}
