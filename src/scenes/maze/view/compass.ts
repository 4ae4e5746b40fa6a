import { hypot, TURN } from 'babylon-arcade';
import { MARKS, stamp } from './marks.ts';

/** In the dial's own units. */
export const DIAL_RADIUS = 100;
export const MAP_RADIUS = 79;
const RIM = (DIAL_RADIUS + MAP_RADIUS) / 2 - 1;
const TICKS = 24;

/** Clockwise from -z. Each letter has the hue of the walls that one sees when looking its way. */
const POINTS = [
  ['N', '#ffde68'],
  ['E', '#5ce2e8'],
  ['S', '#93a8ff'],
  ['W', '#f58ae6'],
];

function circle(pen: CanvasRenderingContext2D, radius: number, lineWidth: number, strokeStyle: string): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, TURN);
  Object.assign(pen, { lineWidth, strokeStyle }).stroke();
}

/** Draws the rim around the origin, turned by `yaw`. A star on it points to the nearest goal, if that is off the map. */
export function drawCompass(pen: CanvasRenderingContext2D, yaw: number, goals: readonly DOMPoint[]): void {
  circle(pen, RIM, 2 * (RIM - MAP_RADIUS), '#0d1126');
  circle(pen, MAP_RADIUS, 1, '#ffffff40');
  circle(pen, 2 * RIM - MAP_RADIUS, 1.5, '#ffffff55');

  Object.assign(pen, { font: '700 16px "Chakra Petch", sans-serif', textAlign: 'center', textBaseline: 'middle' });
  for (let tick = 0; tick < TICKS; tick++) {
    const angle = yaw + (tick / TICKS) * TURN;
    const [x, y] = [RIM * Math.sin(angle), -RIM * Math.cos(angle)];
    const [letter, color] = POINTS[(tick * POINTS.length) / TICKS] ?? ['·', '#ffffff80'];
    pen.fillStyle = color;
    pen.fillText(letter, x, y + 1);
  }

  const ranges = goals.map(({ x, y }) => hypot(x, y));
  const range = Math.min(...ranges);
  const nearest = goals[ranges.indexOf(range)];
  if (!nearest || range < MAP_RADIUS) return;
  stamp(pen, MARKS.goal, new DOMPoint((nearest.x * MAP_RADIUS) / range, (nearest.y * MAP_RADIUS) / range));
}
