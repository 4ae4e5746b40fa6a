import { type Component, Position, type ReadonlyWorld, TURN, type ViewContext } from 'babylon-arcade';
import { layoutOf } from '../layout/layout.ts';
import { type Spot, tileAt } from '../layout/tiles.ts';
import { isExplored } from '../rules/explore.ts';
import { distanceTo } from '../rules/hunter.ts';
import { Arrow, Explored, Gem, Goal, Hunter } from '../state.ts';
import { DIAL_RADIUS, drawCompass, MAP_RADIUS } from './compass.ts';
import { MARKS, type Mark, stamp } from './marks.ts';

/** Tiles from the middle of the map to its rim. */
const REACH = 9;
/** Tiles within which the hunter is heard, and so shown. */
const EARSHOT = 6;
const SCALE = MAP_RADIUS / REACH;
const COLORS = { unknown: '#0a0d1ceb', floor: '#8b96c8', wall: '#272e52' };

/** The explored tiles around one tile, as two paths. Tiles in a row are joined, so that no seams show. */
function traceExplored(world: ReadonlyWorld, middle: Spot): { known: Path2D; floor: Path2D } {
  const { maze } = layoutOf(world);
  const { bits } = world.resource(Explored);
  const trace = (counts: (tile: number) => boolean): Path2D => {
    const path = new Path2D();
    const last = middle.x + REACH + 1;
    for (let z = middle.z - REACH - 1; z <= middle.z + REACH + 1; z++) {
      for (let x = middle.x - REACH - 1, first = x; x <= last + 1; x++) {
        if (x <= last && isExplored(bits, tileAt(maze, x, z)) && counts(tileAt(maze, x, z))) continue;
        if (x > first) path.rect(first - 0.5, z - 0.5, x - first, 1);
        first = x + 1;
      }
    }
    return path;
  };
  return { known: trace(() => true), floor: trace((tile) => maze.walls[tile] === 0) };
}

/** A round map of what has been seen, with the way ahead at its top and a compass for its rim. */
export function createMinimap(context: ViewContext): () => void {
  const { world, camera } = context;
  const canvas = Object.assign(document.createElement('canvas'), { className: 'maze-map', role: 'img' });
  canvas.ariaLabel = 'Map and compass';
  context.overlay.append(canvas);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    canvas.width = canvas.height = Math.round(contentRect.width * devicePixelRatio);
    draw();
  });
  resizes.observe(canvas);
  context.signal.addEventListener('abort', () => resizes.disconnect());

  /** From the world to the dial. */
  function onDial({ x, z }: Spot): DOMPoint {
    const [across, along] = [(x - camera.position.x) * SCALE, (z - camera.position.z) * SCALE];
    const [cos, sin] = [Math.cos(camera.rotation.y), Math.sin(camera.rotation.y)];
    return new DOMPoint(across * cos - along * sin, across * sin + along * cos);
  }

  function drawTiles(): void {
    const { x, z } = camera.position;
    const { known, floor } = traceExplored(world, { x: Math.round(x), z: Math.round(z) });
    pen.save();
    pen.rotate(camera.rotation.y);
    pen.scale(SCALE, SCALE);
    pen.translate(-x, -z);
    pen.fillStyle = COLORS.wall;
    pen.fill(known);
    pen.fillStyle = COLORS.floor;
    pen.fill(floor);
    pen.restore();
  }

  function drawMarks(): void {
    const { maze } = layoutOf(world);
    const isSeen = ({ x, z }: Spot) => isExplored(world.resource(Explored).bits, tileAt(maze, x, z));
    const markAll = (component: Component, mark: Mark, shows: (entity: number) => boolean): void => {
      for (const entity of world.query(component, Position).filter(shows))
        stamp(pen, mark, onDial(context.poseOf(entity)));
    };
    markAll(Arrow, MARKS.trail, () => true);
    markAll(Gem, MARKS.gem, (gem) => isSeen(context.poseOf(gem)));
    markAll(Goal, MARKS.goal, () => true);
    markAll(Hunter, MARKS.hunter, (hunter) => distanceTo(world, hunter) < EARSHOT);
    stamp(pen, MARKS.player, new DOMPoint());
  }

  function draw(): void {
    const unit = canvas.width / 2 / DIAL_RADIUS;
    pen.reset();
    pen.setTransform(unit, 0, 0, unit, canvas.width / 2, canvas.width / 2);
    pen.save();
    pen.arc(0, 0, MAP_RADIUS, 0, TURN);
    pen.fillStyle = COLORS.unknown;
    pen.fill();
    pen.clip();
    drawTiles();
    drawMarks();
    pen.restore();
    const goals = world.query(Goal, Position).map((goal) => onDial(context.poseOf(goal)));
    drawCompass(pen, camera.rotation.y, goals);
  }

  return draw;
}
