import { clamp, hypot } from '../../ecs/index.ts';
import type { Spot } from './branches.ts';
import type { Junction } from './junctions.ts';
import { isInk, type Mask } from './mask.ts';
import { type Arm, alignment, between, type Dot, distance, dotAt, medianRadius, towards } from './strokes.ts';

/** Stretches touch if the ink between them is wider, by this much, than their crossing would leave it. */
const TOUCH_MARGIN = { widths: 0.2, pixels: 3 };
/** A crossing that is long, or at less than 45°, may be a touch after all. This is that angle's cosine. */
const SHALLOW = 0.7;

/** An arm where it has left its junction behind: a junction bends the middle lines near it. */
interface Exit extends Dot {
  arm: Arm;
  index: number;
  heading: Spot;
}

/** A way through a junction, with the dots between its exits. */
interface Passage {
  from: Exit;
  to: Exit;
  dots: Dot[];
}

function exitOf(arm: Arm, width: number): Exit {
  const { dots } = arm;
  const index = Math.floor(Math.min(dots[0].radius + width / 2 + 1, 0.4 * dots.length));
  const ahead = Math.min(index + 1.5 * width + 5, 0.7 * dots.length);
  const radius = Math.min(medianRadius(dots), dots[index].radius);
  return { ...dots[index], radius, arm, index, heading: towards(dots[index], dotAt(dots, ahead)) };
}

/** The smooth curve from one exit to another. */
function curve(from: Exit, to: Exit): Passage {
  const length = distance(from, to);
  const dots = Array.from({ length: Math.floor(length) }, (_, i) => {
    const t = (i + 0.5) / Math.floor(length);
    const at = (axis: 'x' | 'y') =>
      from[axis] +
      (to[axis] - from[axis]) * t * t * (3 - 2 * t) -
      length * t * (1 - t) * ((1 - t) * from.heading[axis] + t * to.heading[axis]);
    return { x: at('x'), y: at('y'), radius: (from.radius + to.radius) / 2 };
  });
  return { from, to, dots };
}

/** Pairs the exits so that each goes on as straight as it can. */
function straightOn(exits: Exit[]): Passage[] {
  const straightness = ([a, b]: Exit[]) => {
    const way = towards(a, b);
    return alignment(b.heading, way) - alignment(a.heading, way) - alignment(a.heading, b.heading);
  };
  const taken = new Set<Exit>();
  return exits
    .flatMap((a, i) => exits.slice(0, i).map((b) => [a, b]))
    .sort((one, other) => straightness(other) - straightness(one))
    .filter(([a, b]) => !taken.has(a) && !taken.has(b) && taken.add(a).add(b))
    .map(([a, b]) => curve(a, b));
}

/** How far a spot lies to the right of a way, as seen in the picture. */
const sideOf = (spot: Spot, from: Spot, way: Spot) => way.x * (spot.y - from.y) - way.y * (spot.x - from.x);

/** The width of the ink at a spot, across a way. */
function widthAcross(mask: Mask, { x, y }: Spot, way: Spot): number {
  const reach = (sign: number) => {
    let out = 0;
    while (isInk(mask, x - sign * out * way.y, y + sign * out * way.x)) out += 0.5;
    return out;
  };
  return reach(1) + reach(-1);
}

/**
 * Two ways through a junction, the likelier first, or only the crossing if that is plain. `waist` is the least width of
 * the ink there, and `length` how far the stretches run together: the further, the narrower their crossing would be.
 */
function likelierFirst(crossing: Passage[], touch: Passage[], sides: Exit[][], waist: number, length = 0): Passage[][] {
  const width = 2 * medianRadius(sides.flat());
  const cosine = Math.max(0, sides.reduce((sum, [a, b]) => sum + alignment(a.heading, b.heading), 0) / 2);
  const ofCrossing = width / Math.max(Math.sqrt((1 + cosine) / 2), length / hypot(length, width));
  if (waist > ofCrossing + TOUCH_MARGIN.widths * width + TOUCH_MARGIN.pixels) return [touch, crossing];
  return cosine > SHALLOW || length > 2 * width ? [crossing, touch] : [crossing];
}

/** The ways through a node of four arms. */
function waysAtNode(mask: Mask, exits: Exit[]): Passage[][] {
  const [a, ...others] = exits;
  // Of the three ways to pair them, one crosses, one turns back sharply, and one passes side by side.
  const pairings = others.map((b) => [[a, b], others.filter((other) => other !== b)]);
  const spread = (pairs: Exit[][]) => pairs.reduce((sum, [one, other]) => sum + distance(one, other), 0);
  const sharpness = (pairs: Exit[][]) =>
    pairs.reduce((sum, [one, other]) => sum + alignment(one.heading, other.heading), 0);
  const [crossing, ...rest] = pairings.sort((one, other) => spread(other) - spread(one));
  const [touch, sides] = rest.sort((one, other) => sharpness(one) - sharpness(other));
  const [from, to] = sides.map(([one, other]) => between(one, other));
  const curves = (pairs: Exit[][]) => pairs.map(([one, other]) => curve(one, other));
  const [near, far] = sides.map(([one, other]) => between(one.arm.dots[0], other.arm.dots[0]));
  const waist = widthAcross(mask, between(near, far), towards(from, to));
  return likelierFirst(curves(crossing), curves(touch), sides, waist);
}

/** The ways along a line that two stretches share. Each keeps to one edge of the ink, or changes sides at its waist. */
function waysAlong(shared: Dot[], sides: Exit[][]): Passage[][] {
  const radius = medianRadius(sides.flat());
  const reach = 2 * radius + 2;
  const wayAt = (i: number) => towards(dotAt(shared, i - reach), dotAt(shared, i + reach));
  const [[left, right], [farLeft, farRight]] = sides.map((exits, end) => {
    const i = end * (shared.length - 1);
    return exits.toSorted((a, b) => sideOf(a, shared[i], wayAt(i)) - sideOf(b, shared[i], wayAt(i)));
  });
  const along = (sideAt: (i: number) => number) =>
    shared.map((dot, i) => {
      const offset = sideAt(i) * Math.max(0, dot.radius - radius);
      return { x: dot.x - offset * wayAt(i).y, y: dot.y + offset * wayAt(i).x, radius };
    });
  const [leftEdge, rightEdge] = [along(() => -1), along(() => 1)];
  if (!farLeft) return [[{ from: left, to: right, dots: [...leftEdge, ...rightEdge.toReversed()] }]];

  const least = shared.reduce((min, dot) => Math.min(min, dot.radius), Infinity);
  const narrowest = [...shared.keys()].filter((i) => shared[i].radius < least + 0.5);
  const over = (i: number) => clamp((i - narrowest[narrowest.length >> 1]) / reach, -1, 1);
  const crossing = [
    { from: left, to: farRight, dots: along(over) },
    { from: right, to: farLeft, dots: along((i) => -over(i)) },
  ];
  const touch = [
    { from: left, to: farLeft, dots: leftEdge },
    { from: right, to: farRight, dots: rightEdge },
  ];
  return likelierFirst(crossing, touch, sides, 2 * least, shared.length);
}

function waysThrough(mask: Mask, { sides, shared }: Junction, width: number): Passage[][] {
  const exits = sides.map((arms) => arms.map((arm) => exitOf(arm, width)));
  if (shared.length > 0) return waysAlong(shared, exits);
  if (exits[0].length === 4) return waysAtNode(mask, exits[0]);
  return [straightOn(exits[0])];
}

/** The closed laps that some passages make, each as the passages in their order. */
function lapsThrough(passages: Passage[]): Passage[][] {
  const entered = new Map<Arm, Passage>();
  for (const { from, to, dots } of passages) {
    entered.set(from.arm, { from, to, dots });
    entered.set(to.arm, { from: to, to: from, dots: dots.toReversed() });
  }
  const laps: Passage[][] = [];
  for (const first of entered.values()) {
    const lap: Passage[] = [];
    for (let passage: Passage | undefined = first; passage; passage = entered.get(passage.to.arm.back)) {
      lap.push(passage);
      entered.delete(passage.from.arm);
      entered.delete(passage.to.arm);
    }
    laps.push(lap);
  }
  return laps;
}

/** The one lap that drives each stroke once and goes straight on at crossings, or else a dot where two laps meet. */
export function routeThrough(mask: Mask, junctions: Junction[], width: number): Dot[] | Dot {
  const ways = junctions.map((junction) => waysThrough(mask, junction, width));
  let chosen = ways.map(([likeliest]) => likeliest);
  let laps = lapsThrough(chosen.flat());
  ways.forEach(([, otherWay], i) => {
    if (!otherWay || laps.length === 1) return;
    const changed = lapsThrough(chosen.with(i, otherWay).flat());
    if (changed.length < laps.length) [chosen, laps] = [chosen.with(i, otherWay), changed];
  });
  const [lap, other] = laps;
  if (other) {
    const isOnLap = ({ from }: Passage) => lap.some((passage) => passage.from === from || passage.to === from);
    return (chosen.find((way) => way.some(isOnLap) && !way.every(isOnLap)) ?? other)[0].from.arm.dots[0];
  }
  return lap.flatMap(({ to, dots }, i) => {
    const next = lap[(i + 1) % lap.length].from;
    return [...dots, ...to.arm.dots.slice(to.index, to.arm.dots.length - next.index)];
  });
}
