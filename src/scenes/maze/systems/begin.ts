import { Camera, Look, Player, Position, Teleported, type World } from 'babylon-arcade';
import { gem, goal, hunter, player } from '../blueprints.ts';
import { Attempt, Explored, Hunter, OfLevel, Run, Walls } from '../components.ts';
import { firstLevel } from '../controls.ts';
import { lastLevel, layoutOf } from '../level/layout.ts';
import { followEye } from './camera.ts';
import { explore } from './explore.ts';
import { FIRST_HUNTED_LEVEL } from './hunter.ts';
import { enterPhase } from './phase.ts';

/** How far along the shortest path the hunter starts: it is always between the player and the goal. */
const LAIR = 0.75;
/** A file may mark any number of goals. All of them win, and this many are drawn. */
const MOST_GOALS_SHOWN = 256;
/** Nearer than a corner of the picture can come to a wall, at the widest field of view on the widest screen. */
const NEAR = 0.04;

/** Puts the player at the start and the hunter in its lair. The clock, the map and the gems stay as they are. */
export function beginLife(world: World): void {
  const { maze, route } = layoutOf(world);
  const run = world.resource(Run);
  for (const entity of [...world.query(Hunter), ...world.query(Player)]) world.destroy(entity);
  world.spawn(...player(maze, run.score));
  if (run.level >= FIRST_HUNTED_LEVEL) world.spawn(...hunter(maze, route[Math.floor(route.length * LAIR)]));
  world.resource(Attempt).recharge = 0;
  for (const entity of world.query(Camera)) world.emit(Teleported({ entity }));
  enterPhase(world, 'ready');
}

export function beginLevel(world: World, level: number): void {
  for (const entity of world.query(OfLevel)) world.destroy(entity);
  world.resource(Run).level = level;
  const { maze, gems } = layoutOf(world);
  Object.assign(world.resource(Attempt), Attempt.defaults);
  Object.assign(world.resource(Explored), Explored.defaults, {
    bits: new Uint8Array(Math.ceil(maze.walls.length / 8)),
  });
  beginLife(world);
  for (const tile of maze.goals.slice(0, MOST_GOALS_SHOWN)) world.spawn(...goal(maze, tile));
  for (const tile of gems) world.spawn(...gem(maze, tile));
}

export function beginRun(world: World): void {
  world.spawn(Position(), Camera({ near: NEAR }));
  world.spawn(Position(), Walls(), Look({ name: 'maze.walls' }));
  beginLevel(world, Math.min(world.option(firstLevel), lastLevel(world)));
  // The first frame is drawn before any tick has run.
  explore(world);
  followEye(world);
}
