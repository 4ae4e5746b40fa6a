import { useSignal } from '@preact/signals';
import type { ViewContext } from 'babylon-arcade';
import { clamp } from 'babylon-arcade';
import { Button, Dialog } from 'babylon-arcade/view';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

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

/** A loop is drawn on it with a mouse or a finger. It goes to the game as a PNG, like any other. */
export function DrawingPad({ context, onClose }: { context: ViewContext; onClose(): void }) {
  const [[width, height]] = useState(innerHeight > innerWidth ? [SHORT_SIDE, LONG_SIDE] : [LONG_SIDE, SHORT_SIDE]);
  const strokes = useSignal<readonly (readonly Spot[])[]>([]);
  const isClosed = useSignal(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const points = strokes.value.flat();
  useLayoutEffect(() => paintPreview(canvas.current as HTMLCanvasElement, points, isClosed.value));

  function extend({ currentTarget, pointerId, offsetX, offsetY }: PointerEvent): void {
    const pad = currentTarget as HTMLCanvasElement;
    if (isClosed.value || !pad.hasPointerCapture(pointerId)) return;
    const within = (share: number, size: number) => clamp(share * size, ROAD_WIDTH, size - ROAD_WIDTH);
    const spot = { x: within(offsetX / pad.clientWidth, width), y: within(offsetY / pad.clientHeight, height) };
    const drawn = strokes.value.flat();
    if (drawn.length > 0 && between(spot, drawn[drawn.length - 1]) < POINT_SPACING) return;
    isClosed.value = drawn.length >= LEAST_POINTS && between(spot, drawn[0]) < SNAP_RADIUS;
    if (!isClosed.value) strokes.value = strokes.value.with(-1, [...(strokes.value.at(-1) ?? []), spot]);
  }

  function beginStroke(event: PointerEvent): void {
    if (isClosed.value) return;
    canvas.current?.setPointerCapture(event.pointerId);
    strokes.value = [...strokes.value, []];
    extend(event);
  }

  function undo(): void {
    strokes.value = strokes.value.slice(0, -1);
    isClosed.value = false;
  }

  const save = async () => context.download(await pictureOf(points, width, height));
  const race = async () => (await context.openLevel(await pictureOf(points, width, height))) && onClose();
  const isTooShort = points.length < LEAST_POINTS;
  return (
    <Dialog label="Draw a course" class="race-drawing-pad" onClose={onClose}>
      <p role="status">
        {isClosed.value ? 'That is a lap.' : 'Draw one loop that never crosses itself, and end in the ring.'}
      </p>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="img"
        aria-label="Drawing pad"
        onPointerDown={beginStroke}
        onPointerMove={extend}
      />
      <footer>
        <Button onClick={onClose}>Close</Button>
        <Button disabled={points.length === 0} onClick={undo}>
          Undo
        </Button>
        <Button disabled={isTooShort} onClick={save}>
          Save as PNG
        </Button>
        <Button primary disabled={isTooShort} onClick={race}>
          Race it
        </Button>
      </footer>
    </Dialog>
  );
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

async function pictureOf(points: readonly Spot[], width: number, height: number): Promise<File> {
  const { canvas } = paintRoad(
    Object.assign(document.createElement('canvas'), { width, height }),
    points,
    true,
    'white',
    'black',
  );
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File(picture ? [picture] : [], FILE_NAME, { type: 'image/png' });
}
