// A loop often comes in pieces: the ways of a street map, or the sectors of a drawing, each in its own colour.
import { distance, lastOf, lengthAlong, type Point, withoutRepeats } from './line.ts';

const MAX_PIECES = 2000;
/** Finding the longest round takes exponential time in a town's streets, so the search stops after so many steps. */
const MAX_STEPS = 200_000;

/** A piece, as it leaves one junction for another. */
interface Way {
  piece: number;
  points: Point[];
  length: number;
  to: number;
}

/** For each place where ends meet, the ways that leave it. */
function junctionsOf(pieces: Point[][], reach: number): Way[][] {
  const places: Point[] = [];
  const junctions: Way[][] = [];
  const junctionAt = (end: Point) => {
    const known = places.findIndex((place) => distance(place, end) <= reach);
    if (known >= 0) return known;
    junctions.push([]);
    return places.push(end) - 1;
  };
  pieces.forEach((points, piece) => {
    const [from, to] = [junctionAt(points[0]), junctionAt(lastOf(points))];
    const length = lengthAlong(points);
    const isCopy = (way: Way) =>
      way.to === to &&
      Math.abs(way.length - length) < reach &&
      way.points.some((each) => distance(each, points[points.length >> 1]) < reach);
    if (from === to || junctions[from].some(isCopy)) return;
    junctions[from].push({ piece, points, length, to });
    junctions[to].push({ piece, points: points.toReversed(), length, to: from });
  });
  return junctions;
}

function longestRound(junctions: Way[][]): Way[] {
  const isVisited = junctions.map(() => false);
  const route: Way[] = [];
  let best = { route: [] as Way[], length: 0 };
  let steps = 0;
  const search = (home: number, at: number, length: number): void => {
    isVisited[at] = true;
    for (const way of junctions[at]) {
      if (way.to < home || way.piece === route.at(-1)?.piece || steps++ > MAX_STEPS) continue;
      const total = length + way.length;
      route.push(way);
      if (!isVisited[way.to]) search(home, way.to, total);
      else if (way.to === home && total > best.length) best = { route: [...route], length: total };
      route.pop();
    }
    isVisited[at] = false;
  };
  for (const home of junctions.keys()) search(home, home, 0);
  return best.route;
}

/**
 * The longest closed line that pieces make end to end, in the direction that most of it is drawn in. Each of `reaches`
 * is tried in turn as the distance within which two ends meet.
 */
export function joinPieces(all: Point[][], reaches: number[]): Point[] | undefined {
  const pieces = all.slice(0, MAX_PIECES);
  for (const reach of reaches) {
    const round = longestRound(junctionsOf(pieces, reach));
    if (round.length === 0) continue;
    const forwards = round.reduce((sum, way) => sum + (way.points === pieces[way.piece] ? way.length : -way.length), 0);
    const line = withoutRepeats([...round.flatMap(({ points }) => points), round[0].points[0]]);
    return forwards < 0 ? line.reverse() : line;
  }
  return undefined;
}
