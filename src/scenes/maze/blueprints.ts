import {
  Collider,
  Enemy,
  Heading,
  Hum,
  headingOf,
  Lifetime,
  Look,
  type Maze,
  type Part,
  Pickup,
  Player,
  Position,
  Score,
  TICKS_PER_SECOND,
  Velocity,
} from 'babylon-arcade';
import { Arrow, Gem, Goal, Hunter, OfLevel, Walker } from './components.ts';
import { centreOf, openNeighbours } from './level/tiles.ts';

/** Half the height of a wall. */
const EYE_HEIGHT = 0.5;
export const PLAYER_RADIUS = 0.25;
export const GEM_POINTS = 100;
/** A hunter sleeps for this long after the player's first step. */
export const HEAD_START = 4 * TICKS_PER_SECOND;

const GEM_HEIGHT = 0.36;
const GEM_RADIUS = 0.35;
const HUNTER_RADIUS = 0.35;
const ARROW_HEIGHT = 0.01;

function standingOn(maze: Maze, tile: number, y: number): Part[] {
  return [Position({ ...centreOf(maze, tile), y }), OfLevel()];
}

function facing(maze: Maze, from: number, to: number): Part {
  const here = centreOf(maze, from);
  const there = centreOf(maze, to);
  return Heading({ angle: headingOf(there.x - here.x, there.z - here.z) });
}

/** It faces +x, or the first open way to the right of that. */
export function player(maze: Maze, points: number): Part[] {
  return [
    ...standingOn(maze, maze.start, EYE_HEIGHT),
    facing(maze, maze.start, openNeighbours(maze, maze.start)[0]),
    Player(),
    Walker(),
    Velocity(),
    Score({ points }),
    Collider({ radius: PLAYER_RADIUS, layer: 'player', hits: 'pickup enemy' }),
  ];
}

export function gem(maze: Maze, tile: number): Part[] {
  return [
    ...standingOn(maze, tile, GEM_HEIGHT),
    Gem(),
    Pickup(),
    Score({ points: GEM_POINTS }),
    Collider({ radius: GEM_RADIUS, layer: 'pickup', hits: '' }),
    Look({ name: 'maze.gem' }),
  ];
}

export function goal(maze: Maze, tile: number): Part[] {
  return [...standingOn(maze, tile, EYE_HEIGHT), Goal(), Look({ name: 'maze.goal' })];
}

export function hunter(maze: Maze, tile: number): Part[] {
  return [
    ...standingOn(maze, tile, EYE_HEIGHT),
    Hunter({ from: tile, to: tile, rest: HEAD_START }),
    Enemy(),
    Velocity(),
    Collider({ radius: HUNTER_RADIUS, layer: 'enemy', hits: '' }),
    Look({ name: 'maze.hunter' }),
    Hum({ name: 'maze.drone', volume: 0 }),
  ];
}

export function arrow(maze: Maze, tile: number, next: number, ticks: number): Part[] {
  return [
    ...standingOn(maze, tile, ARROW_HEIGHT),
    facing(maze, tile, next),
    Arrow(),
    Lifetime({ ticks }),
    Look({ name: 'maze.arrow' }),
  ];
}
