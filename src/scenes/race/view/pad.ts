import type { ViewContext } from 'babylon-arcade';
import { button, element } from './element.ts';

// In the picture's pixels.
const LONG_SIDE = 960;
const SHORT_SIDE = 600;
const ROAD_WIDTH = 24;
/** Points are kept this far apart, which irons out a shaky hand. */
const POINT_SPACING = 18;
/** The loop closes by itself this near its start, once it has this many points. */
const SNAP_RADIUS = 40;
const LEAST_POINTS = 12;
const FILE_NAME = 'My course.png';

interface Spot {
  readonly x: number;
  readonly y: number;
}

const between = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

/** Opens a pad on which a loop is drawn with a mouse or a finger. It goes to the game as a PNG, like any other. */
export function openPad({ overlay, openLevel, download }: ViewContext): void {
  const [width, height] = innerHeight > innerWidth ? [SHORT_SIDE, LONG_SIDE] : [LONG_SIDE, SHORT_SIDE];
  const canvas = element('canvas', { width, height, role: 'img', ariaLabel: 'Drawing pad' });
  const hint = element('p', { role: 'status' });
  const strokeStarts: number[] = [];
  let points: Spot[] = [];
  let isClosed = false;

  const undo = button('Undo', () => {
    points = points.slice(0, strokeStarts.pop() ?? 0);
    isClosed = false;
    refresh();
  });
  const save = button('Save as PNG', async () => download(await pictureOf(points, canvas)));
  const race = button('Race it', async () => {
    if (await openLevel(await pictureOf(points, canvas))) dialog.close();
  });
  race.className = 'primary';
  const buttons = element(
    'footer',
    {},
    button('Close', () => dialog.close()),
    undo,
    save,
    race,
  );
  const title = element('h2', {}, 'Draw a course');
  const dialog: HTMLDialogElement = element(
    'dialog',
    { className: 'race-pad', ariaLabel: 'Draw a course' },
    title,
    hint,
    canvas,
    buttons,
  );

  function refresh(): void {
    undo.disabled = points.length === 0;
    race.disabled = save.disabled = points.length < LEAST_POINTS;
    hint.textContent = isClosed ? 'That is a lap.' : 'Draw one loop that never crosses itself, and end in the ring.';
    paintPreview(canvas, points, isClosed);
  }

  function extend(event: PointerEvent): void {
    const within = (at: number, size: number) => Math.min(Math.max(at, ROAD_WIDTH), size - ROAD_WIDTH);
    const spot = {
      x: within((event.offsetX * width) / canvas.clientWidth, width),
      y: within((event.offsetY * height) / canvas.clientHeight, height),
    };
    const last = points.at(-1);
    if (isClosed || (last && between(spot, last) < POINT_SPACING)) return;
    isClosed = points.length >= LEAST_POINTS && between(spot, points[0]) < SNAP_RADIUS;
    if (!isClosed) points.push(spot);
    refresh();
  }

  canvas.onpointerdown = (event) => {
    if (isClosed) return;
    canvas.setPointerCapture(event.pointerId);
    strokeStarts.push(points.length);
    extend(event);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && extend(event);
  dialog.onclose = () => dialog.remove();
  refresh();
  overlay.append(dialog);
  dialog.showModal();
}

/** Clears a canvas and draws the road on it, rounding each point off between the middles of its two lines. */
function paintRoad(canvas: HTMLCanvasElement, points: readonly Spot[], isLoop: boolean, ground: string, road: string) {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.reset();
  pen.fillStyle = ground;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const path = isLoop ? [...points, ...points.slice(0, 2)] : points;
  path.forEach(({ x, y }, i) => {
    const next = path[i + 1] ?? { x, y };
    if (i === 0 && isLoop) pen.moveTo((x + next.x) / 2, (y + next.y) / 2);
    else if (i < path.length - 1 || !isLoop) pen.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
  });
  Object.assign(pen, { lineWidth: ROAD_WIDTH, lineCap: 'round', lineJoin: 'round', strokeStyle: road });
  pen.stroke();
  return pen;
}

function paintPreview(canvas: HTMLCanvasElement, points: readonly Spot[], isClosed: boolean): void {
  const pen = paintRoad(canvas, points, isClosed, '#7cc957', '#353a48');
  Object.assign(pen, { lineWidth: 2, strokeStyle: 'white' }).setLineDash([10, 14]);
  pen.stroke();
  const [first, last] = [points[0], points.at(-1)];
  if (!last) {
    Object.assign(pen, { fillStyle: '#24451a', font: '700 44px "Chakra Petch"', textAlign: 'center' });
    pen.fillText('Draw your road here', canvas.width / 2, canvas.height / 2);
  }
  if (isClosed || !last) return;
  // What is left open will be joined by a straight.
  pen.beginPath();
  pen.moveTo(last.x, last.y);
  pen.lineTo(first.x, first.y);
  pen.stroke();
  pen.setLineDash([]);
  pen.lineWidth = 5;
  pen.beginPath();
  pen.arc(first.x, first.y, SNAP_RADIUS, 0, 2 * Math.PI);
  pen.stroke();
}

async function pictureOf(points: readonly Spot[], { width, height }: HTMLCanvasElement): Promise<File> {
  const { canvas } = paintRoad(element('canvas', { width, height }), points, true, 'white', 'black');
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File(picture ? [picture] : [], FILE_NAME, { type: 'image/png' });
}
