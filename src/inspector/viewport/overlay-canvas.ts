import type { ScreenBox } from './extent.ts';
import type { Point, Projection, ScreenPoint } from './projection.ts';

const HALO = '#000a';
const LINE_WIDTH = 2;
const ARROW_HEAD = 7;
const LABEL = { font: '600 11px Inter, system-ui, sans-serif', height: 18, padding: 6, ink: '#08111f' };

/** Draws world lines and marks on a 2D canvas, in CSS pixels. */
export class OverlayCanvas {
  readonly projection: Projection;
  readonly #context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D, projection: Projection) {
    this.#context = context;
    this.projection = projection;
  }

  /** Strokes all that `trace` adds, over a dark halo, so that it shows on snow and in space alike. */
  stroke(color: string, trace: () => void): void {
    const context = this.#context;
    context.beginPath();
    trace();
    Object.assign(context, { strokeStyle: HALO, lineWidth: LINE_WIDTH + 1.5, lineJoin: 'bevel' });
    context.stroke();
    Object.assign(context, { strokeStyle: color, lineWidth: LINE_WIDTH });
    context.stroke();
  }

  line(from: Point, to: Point): readonly [ScreenPoint, ScreenPoint] | undefined {
    const ends = this.projection.segment(from, to);
    if (ends) this.#polyline(ends);
    return ends;
  }

  arrow(from: Point, to: Point): void {
    const [tail, tip] = this.line(from, to) ?? [];
    if (!tail || !tip) return;
    const angle = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    const size = Math.min(ARROW_HEAD, Math.hypot(tail.x - tip.x, tail.y - tip.y) / 2);
    const barb = (turn: number) => ({
      x: tip.x + size * Math.cos(angle + turn),
      y: tip.y + size * Math.sin(angle + turn),
    });
    this.#polyline([barb(-0.5), tip, barb(0.5)]);
  }

  circle({ x, y }: ScreenPoint, radius: number): void {
    this.#context.moveTo(x + radius, y);
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  corners({ left, top, right, bottom }: ScreenBox): void {
    const length = Math.min(12, (right - left) / 3, (bottom - top) / 3);
    for (const x of [left, right]) {
      for (const y of [top, bottom]) {
        const across = { x: x + (x === left ? length : -length), y };
        const down = { x, y: y + (y === top ? length : -length) };
        this.#polyline([across, { x, y }, down]);
      }
    }
  }

  /** A tag whose bottom centre is at (x, y), or as near as the picture's edges allow. */
  label(text: string, color: string, x: number, y: number): void {
    const context = this.#context;
    Object.assign(context, { font: LABEL.font, textBaseline: 'middle', fillStyle: color });
    const width = context.measureText(text).width + 2 * LABEL.padding;
    const left = Math.max(2, Math.min(x - width / 2, this.projection.width - width - 2));
    const top = Math.max(2, Math.min(y, this.projection.height - 2) - LABEL.height);
    context.beginPath();
    context.roundRect(left, top, width, LABEL.height, 4);
    context.fill();
    context.fillStyle = LABEL.ink;
    context.fillText(text, left + LABEL.padding, top + LABEL.height / 2 + 0.5);
  }

  #polyline([first, ...rest]: readonly { x: number; y: number }[]): void {
    this.#context.moveTo(first.x, first.y);
    for (const { x, y } of rest) this.#context.lineTo(x, y);
  }
}
