/** A sign on the map. Each has a shape of its own, so that none is told by its colour alone. */
export interface Mark {
  readonly outline: Path2D;
  readonly color: string;
}

function mark(outline: string, color: string): Mark {
  return { outline: new Path2D(outline), color };
}

export const MARKS = {
  player: mark('M0-8 6 6 0 3-6 6z', '#fff'),
  gem: mark('M-2.5-4h5l2.5 3-5 6-5-6z', '#5dffa8'),
  goal: mark('M0-9 2.7-2.7 9 0 2.7 2.7 0 9-2.7 2.7-9 0-2.7-2.7z', '#ffd36b'),
  hunter: mark('M-6 7V-1a6 6 0 0 1 12 0V7L3 4 0 7-3 4z', '#ff5a5a'),
  trail: mark('M-2.4 0a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0', '#ffd36b'),
};

export function stamp(pen: CanvasRenderingContext2D, { outline, color }: Mark, { x, y }: DOMPoint): void {
  pen.save();
  pen.translate(x, y);
  Object.assign(pen, { fillStyle: color, strokeStyle: '#0a0d1c', lineWidth: 2.5, lineJoin: 'round' });
  pen.stroke(outline);
  pen.fill(outline);
  pen.restore();
}
