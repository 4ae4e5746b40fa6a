import { type Course, Look, Player, type Pose, pointAt, type ViewContext } from 'babylon-arcade';
import { CAR_PARTS } from '../components.ts';
import { beside } from '../layout.ts';
import { element } from './element.ts';
import { channelsOf } from './facets.ts';

/** The map's longer side, in the units of its drawing. */
const SIZE = 400;
const MARGIN = 26;
const MOST_POINTS = 800;

/** Returns what shows the course from above, the same way up as its picture, with the cars on it. */
export function createMinimap({ overlay, world, poseOf }: ViewContext, course: Course) {
  const extent = (values: Float64Array) => 2 * values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const scale = (SIZE - 2 * MARGIN) / Math.max(extent(course.x), extent(course.z));
  const map = element('div', { className: 'race-map', role: 'img', ariaLabel: 'Map of the course' });
  const [width, height] = [course.x, course.z].map((values) => Math.round(extent(values) * scale + 2 * MARGIN));
  const pixel = ({ x, z }: { x: number; z: number }) => [width / 2 + x * scale, height / 2 + z * scale];

  const count = Math.min(course.x.length, MOST_POINTS);
  const outline = Array.from({ length: count }, (_, i) => pixel(pointAt(course, (i * course.length) / count)));
  const line = [-15, 15].map((pixels) => pixel(beside(pointAt(course, 0), pixels / scale)));
  map.innerHTML = `<svg viewBox="0 0 ${width} ${height}" style="width: ${(100 * width) / SIZE}%">
    <path class="edge" d="M${outline.join(' ')}Z"/><path class="road" d="M${outline.join(' ')}Z"/>
    <path class="line" d="M${line.join(' ')}"/></svg>`;
  overlay.append(map);

  // Markers are elements of their own, so that moving one does not repaint the map.
  const markers: HTMLElement[] = [];
  function mark(index: number, place: Pose, kind: string, colour: number): void {
    markers[index] ??= map.appendChild(element('i'));
    const { style } = markers[index];
    const [x, y] = pixel(place).map((at, axis) => Math.min(Math.max(at, 0), axis ? height : width));
    markers[index].className = kind;
    style.color = `color(srgb ${channelsOf(colour).join(' ')})`;
    style.transform = `translate(${(100 * x) / SIZE}cqw, ${(100 * y) / SIZE}cqw) rotate(${-place.angle}rad)`;
  }

  return (ghost: Pose | undefined): void => {
    let shown = 0;
    if (ghost) mark(shown++, ghost, 'ghost', 0xffffff);
    for (const car of world.query(Look, ...CAR_PARTS)) {
      mark(shown++, poseOf(car), world.has(car, Player) ? 'player' : 'rival', world.columns(Look).tint[car]);
    }
    for (const spare of markers.splice(shown)) spare.remove();
  };
}
