// Map files of lines that are given as [east, north] in metres.

const METRES_PER_DEGREE = 111_195;

export function degrees(line, [longitude, latitude] = [9.28, 60]) {
  return line.map(([east, north]) => {
    const up = latitude + north / METRES_PER_DEGREE;
    const across = longitude + east / METRES_PER_DEGREE / Math.cos((up * Math.PI) / 180);
    return [across > 180 ? across - 360 : across, up].map((value) => Number(value.toFixed(7)));
  });
}

export const closed = (line) => [...line, line[0]];

export const lineString = (line, origin?) => ({ type: 'LineString', coordinates: degrees(line, origin) });

export function geoJson(...geometries) {
  const features = geometries.map((geometry) => ({ type: 'Feature', properties: { name: 'Ring' }, geometry }));
  return JSON.stringify({ type: 'FeatureCollection', features });
}

export const gpxPoints = (line, tag) =>
  degrees(line)
    .map(([lon, lat]) => `<${tag} lat="${lat}" lon="${lon}"/>`)
    .join('\n');

export const gpxOf = (body) => `<?xml version="1.0"?>\n<gpx xmlns="http://www.topografix.com/GPX/1/1">${body}</gpx>`;

export const gpx = (...segments) =>
  gpxOf(`<trk>${segments.map((line) => `<trkseg>${gpxPoints(line, 'trkpt')}</trkseg>`).join('')}</trk>`);

export const kmlOf = (body) =>
  `<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"><Document>${body}</Document></kml>`;

export const lengthOf = (line) =>
  line.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - line[i][0], y - line[i][1]), 0);

/** Points along a line, about `step` metres apart. */
export function walk(line, step) {
  let ahead = 0;
  return line.slice(1).flatMap(([x, y], i) => {
    const [fromX, fromY] = line[i];
    const length = Math.hypot(x - fromX, y - fromY);
    const points = [];
    for (; ahead < length; ahead += step)
      points.push([fromX + ((x - fromX) * ahead) / length, fromY + ((y - fromY) * ahead) / length]);
    ahead -= length;
    return points;
  });
}

/** A receiver's fixes along a line: each is off by a slow `drift` and by its own `jitter`, in metres. */
export function recorded(line, { seed = 1, drift = 3, jitter = 1 } = {}) {
  let state = Math.imul(seed, 0x9e3779b1);
  const uniform = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const normal = () => 2 * (uniform() + uniform() + uniform() - 1.5);
  let off = [0, 0];
  return line.map((point) => {
    off = off.map((value) => 0.98 * value + 0.2 * drift * normal());
    return point.map((value, axis) => value + off[axis] + jitter * normal());
  });
}
