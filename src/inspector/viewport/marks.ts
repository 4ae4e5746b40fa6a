// What the inspector lays over the picture.
import { Collider, Heading, Position, Velocity } from '../../components/index.ts';
import { type Component, type Entity, forward } from '../../ecs/index.ts';
import type { Game } from '../../game/index.ts';
import type { Pose } from '../../plugin/index.ts';
import type { Stage } from '../../render/index.ts';
import { boxOf, radiusOf } from './extent.ts';
import type { OverlayCanvas } from './overlay-canvas.ts';
import type { ScreenPoint } from './projection.ts';

export const COLORS = { colliders: '#5ef2a0', velocities: '#ffc857', headings: '#ff8ae2', selection: '#7cc4ff' };
/** More would hide the picture and stall the page. */
export const MAX_MARKS = 1000;
export const VELOCITY_TICKS = 15;
const HEADING_PIXELS = 30;
const OFF_SCREEN_MARGIN = 200;
const LINE_COLOR = 0x5ef2e0;

interface MarkContext {
  readonly game: Game;
  readonly stage: Stage;
  readonly canvas: OverlayCanvas;
}

/** Each of these returns whether it had to leave some entities out. */
export const ENTITY_MARKS = {
  colliders: (context: MarkContext) =>
    markEach(context, Collider, COLORS.colliders, (entity, _, centre) => {
      const { radius } = context.game.world.columns(Collider);
      context.canvas.circle(centre, Math.max(1, radius[entity] * centre.scale));
    }),

  velocities: (context: MarkContext) =>
    markEach(context, Velocity, COLORS.velocities, (entity, pose) => {
      const velocity = context.game.world.columns(Velocity);
      const ahead = (axis: 'x' | 'y' | 'z') => pose[axis] + velocity[axis][entity] * VELOCITY_TICKS;
      context.canvas.arrow(pose, { x: ahead('x'), y: ahead('y'), z: ahead('z') });
    }),

  headings: (context: MarkContext) =>
    markEach(context, Heading, COLORS.headings, (entity, pose, centre) => {
      const { x, z } = forward(pose.angle, Math.max(2 * radiusOf(context.game, entity), HEADING_PIXELS / centre.scale));
      context.canvas.arrow(pose, { x: pose.x + x, y: pose.y, z: pose.z + z });
    }),
};

function markEach(
  { game, stage, canvas }: MarkContext,
  component: Component,
  color: string,
  mark: (entity: Entity, pose: Pose, centre: ScreenPoint) => void,
): boolean {
  let marked = 0;
  canvas.stroke(color, () => {
    for (const entity of game.world.query(component, Position)) {
      const pose = stage.poseOf(entity);
      const centre = canvas.projection.of(pose);
      if (!centre || !canvas.projection.shows(centre, OFF_SCREEN_MARGIN)) continue;
      if (++marked > MAX_MARKS) return;
      mark(entity, pose, centre);
    }
  });
  return marked > MAX_MARKS;
}

/** Draws the `debugLines` of the named plugin. Lines of the wrong shape are its fault, and are reported as such. */
export function markLines({ game, canvas }: MarkContext, pluginName: string): void {
  for (const { plugin, contribution } of game.rules.contributions) {
    if (plugin.name !== pluginName) continue;
    game.attempt(plugin, 'debugLines', () => {
      for (const { points, color = LINE_COLOR, closed } of contribution.debugLines?.(game.world) ?? []) {
        const path = [...points, ...(closed ? points.slice(0, 1) : [])].map(({ x, y = 0, z }) => ({ x, y, z }));
        canvas.stroke(`#${color.toString(16).padStart(6, '0')}`, () => {
          for (let i = 1; i < path.length; i++) canvas.line(path[i - 1], path[i]);
        });
      }
    });
  }
}

/** Off the screen, its label waits at the nearest edge. */
export function markSelection({ game, stage, canvas }: MarkContext, entity: Entity, label: string): void {
  const box = game.world.has(entity, Position) && boxOf(game, stage, canvas.projection, entity);
  if (!box) return;
  const gap = 3;
  const around = { left: box.left - gap, top: box.top - gap, right: box.right + gap, bottom: box.bottom + gap };
  canvas.stroke(COLORS.selection, () => canvas.corners(around));
  canvas.label(label, COLORS.selection, (box.left + box.right) / 2, around.top - 5);
}
